"""How many new units each territory's factories place, under the rules in force."""

from collections.abc import Callable

from adjudicator.factories import UNLIMITED
from adjudicator.names import Space
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.capacity import Capacity
from adjudicator.rulebook.mechanisms.exile import Exile
from adjudicator.table import Table
from adjudicator.turn import Turn
from adjudicator.units import Ability

PROJECT = "research token"  # a mark whose text is the technology, and whose number is how many factories it takes up


def factories_in(table: Table, space: Space) -> int:
    """Those that work this turn: not one that is disabled, or that has just moved or been built."""
    return sum(piece.can(Ability.PRODUCES) and not piece.moved_in for piece in table.pieces.get(space, ()))


def ruled_limits(printed: Callable[[Table], dict[Space, int]], turn: Table) -> dict[Space, int]:
    assert isinstance(turn, Turn), "rules are asked about a turn"
    limits = {space: _adjusted(turn, space, limit) for space, limit in printed(turn).items()}
    if not turn.holds_capital(turn.power):
        for exile, scene in in_force(turn, Exile):
            hosts = (
                space for space in exile.hosts.listed(scene) if turn.control[space] == turn.start.controller(space)
            )
            limits |= {space: turn.value_of(space) * count for space in hosts if (count := factories_in(turn, space))}
    return limits


def _adjusted(turn: Turn, space: Space, limit: int) -> int:
    factories = factories_in(turn, space)
    effects = [effect for effect, _ in in_force(turn, Capacity, space=space)]
    for effect in sorted(effects, key=lambda effect: not effect.times_value):
        if limit < UNLIMITED or effect.set is not None or effect.at_most is not None:
            limit = (
                effect.adjust(max(limit, effect.times_value * turn.value_of(space))) + effect.each_factory * factories
            )
    if busy := turn.marks.total(PROJECT, turn.power, space):
        limit = limit * max(factories - busy, 0) // max(factories, 1)
    hands = (effect.each_unit for effect in effects if effect.each_unit)
    limit = max(limit, 0) + sum(units.covers(piece.type) for units in hands for piece in turn.pieces[space])
    return min(limit, UNLIMITED)
