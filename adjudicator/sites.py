"""Where new units may not be placed, and what becomes of those that cannot be. An edition picks from these."""

from adjudicator.events import Refunded
from adjudicator.factories import Factories, held_all_turn
from adjudicator.names import Space
from adjudicator.turn import Turn
from adjudicator.units import Ability, Stack, UnitType, merged


def structures_on_held_ground(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    if unit.domain != "structure":
        return None
    if turn.board.is_sea(space) or not held_all_turn(turn, space):
        return f"A new {unit.name} needs a territory that {turn.power} has controlled since the turn began."
    return f"{space} already has a {unit.name}." if turn.factory(space) else None


def structures_need_value(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    if unit.domain == "structure" and not turn.value_of(space):
        return f"A new {unit.name} needs a territory worth at least 1 IPC."
    return None


def units_at_factories(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    if unit.domain == "structure":
        return None
    at_sea = turn.board.is_sea(space)
    on_deck = unit.can(Ability.LANDS_ON_CARRIERS) and turn.edition.procedure.mobilisation.carriers_take_aircraft
    if at_sea != (unit.domain == "sea") and not on_deck:
        return f"New {unit.many} are placed {'in a territory with' if at_sea else 'in a sea zone beside'} a factory."
    if not factories.serving(space):
        where = "beside" if at_sea else "in"
        coasts = turn.board[space].neighbours if at_sea else [space]
        for work in (piece for coast in coasts for piece in turn.mine(coast) if piece.is_disabled):
            if turn.edition.units[work.type.name].can(Ability.PRODUCES):
                return f"The {work.type.name} in {work.space} is disabled, and places nothing until it is repaired."
        return f"{turn.power} has no factory {where} {space} that it has controlled since the turn began."
    return None


def refund(turn: Turn) -> None:
    _give_up(turn, turn.market.refund())


def forfeit(turn: Turn) -> None:
    _give_up(turn, 0)


def keep_waiting(turn: Turn) -> None:
    turn.warn("No space could take some of the new units. They wait for a later turn.")


def _give_up(turn: Turn, ipcs: int) -> None:
    turn.emit(
        Refunded(merged(Stack(turn.power, kind, count) for kind, count in turn.held.items()), ipcs, rule="placement")
    )
    turn.treasury[turn.power] += ipcs
    turn.held.clear()
