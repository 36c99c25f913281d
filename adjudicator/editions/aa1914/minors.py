"""Minor powers, which raise an army when land units first enter them."""

from adjudicator.capture import hand_over
from adjudicator.editions.aa1914.territories import claim, powers_at_start
from adjudicator.events import Placed
from adjudicator.names import Power, Space
from adjudicator.turn import Turn
from adjudicator.units import Ability, Stack, merged

UNITS_FOR_EACH_IPC = 2


def is_unraised(turn: Turn, space: Space) -> bool:
    untouched = turn.start.controller(space) is None and not powers_at_start(turn, space)
    return turn.board[space].minor and space not in turn.mobilized and untouched


def _patron(turn: Turn, minor: Space) -> Power | None:
    """A minor whose patron has left the war is neutral."""
    aligned = turn.board[minor].aligned
    return aligned if aligned and turn.rules.in_the_war(aligned) else None


def will_resist(turn: Turn, space: Space) -> bool:
    return is_unraised(turn, space) and _patron(turn, space) not in turn.allies


def mobilise(turn: Turn, minor: Space) -> None:
    """One artillery, and the rest infantry."""
    foes = [power for power in turn.edition.powers if power in turn.foes]
    power = _patron(turn, minor) or claim(turn, minor, foes, foes, "defender") or foes[0]
    units = turn.edition.units.values()
    artillery = next(unit.name for unit in units if unit.can(Ability.SUPPORTS))
    infantry = next(unit.name for unit in units if unit.can(Ability.HOLDS_THE_LINE))
    size = UNITS_FOR_EACH_IPC * turn.board[minor].value
    army = merged([Stack(power, artillery, 1), Stack(power, infantry, size - 1)])
    turn.pieces[minor] += (turn.new_piece(stack, minor) for stack in army for _ in range(stack.count))
    turn.mobilized.append(minor)
    turn.emit(Placed(minor, army, rule="mobilisation"))
    if power in turn.allies:
        hand_over(turn, minor, power, "mobilisation")
