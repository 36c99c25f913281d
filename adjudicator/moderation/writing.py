"""Commands back into the lines that a moderator would write."""

from adjudicator.edition import Edition
from adjudicator.moderation import commands
from adjudicator.moderation.commands import AnyCommand
from adjudicator.orders import types
from adjudicator.orders.writing import write_units
from adjudicator.wording import counted


def write_command(command: AnyCommand, edition: Edition) -> str:
    if isinstance(command, types.Political):
        return _write_politics(command)
    return _write_edit(command, edition) if isinstance(command, types.Edit) else _write_other(command, edition)


def _write_edit(edit: types.Edit, edition: Edition) -> str:
    match edit:
        case types.Add(units, power, space):
            return f"add {write_units(units, edition)} for {power} to {space}"
        case types.Remove(units, power, space):
            return f"remove {write_units(units, edition)} for {power} from {space}"
        case types.Shift(units, power, origin, destination):
            return f"shift {write_units(units, edition)} for {power} from {origin} to {destination}"
        case types.SetControl(space, controller):
            return f"set control {space} to {controller or 'nobody'}"
        case types.SetTreasury(power, ipcs):
            return f"set treasury {power} to {ipcs}"
        case types.SetDamage(space, points):
            return f"set damage {space} to {points}"
        case types.Grant(technology, power):
            return f"grant {technology} to {power}"
        case types.Revoke(technology, power):
            return f"revoke {technology} from {power}"
    raise AssertionError(f"{type(edit).__name__} is political")


def _write_politics(edit: types.Political) -> str:
    match edit:
        case types.SetAdvantage(advantage, power, held):
            return f"grant {advantage} to {power}" if held else f"revoke {advantage} from {power}"
        case types.SetStance(power, other, stance):
            return f"set {stance} between {power} and {other}"
        case types.SetSide(power, side):
            return f"set side {power} to {side}"


def _write_other(command: AnyCommand, edition: Edition) -> str:
    verb = type(command).__name__.lower()
    match command:
        case types.Result(space, survivors):
            forces = "; ".join(f"{force.power}: {write_units(force.units, edition)}" for force in survivors)
            return f"result {space}: {forces or 'none'}"
        case commands.Allow(number):
            return f"allow line {number}"
        case commands.Rejudge(round, power, stage) | commands.Reopen(round, power, stage):
            return f"{verb} {round} {power} {stage}" if stage else f"{verb} {round or 'bid'} {power}"
        case commands.EnterDice(faces):
            return f"dice {' '.join(map(str, faces))}"
        case commands.End(winner):
            return f"end: {winner or 'draw'}"
        case commands.Uphold(appeal) | commands.Dismiss(appeal):
            return f"{verb} {appeal}"
        case commands.Extend(hours):
            return f"extend {counted(hours, 'hour') if hours % 24 else counted(hours // 24, 'day')}"
        case commands.Replace(power, address):
            return f"replace {power} with {address or 'another player'}"
        case commands.Deputy(address):
            return f"deputy {address or 'named'}"
        case commands.Resend(power):
            return f"resend {power}"
    return verb
