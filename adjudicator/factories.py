"""How many new units the power's factories can take this turn, and where."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from adjudicator.limits import MAX_UNITS
from adjudicator.matching import Matching
from adjudicator.names import Space, alphabetical
from adjudicator.pieces import Piece
from adjudicator.table import Table
from adjudicator.units import UnitType

if TYPE_CHECKING:
    from adjudicator.turn import Turn

UNLIMITED = MAX_UNITS


@dataclass(frozen=True)
class Mobilisation:
    """An edition's rules for new units."""

    limits: Callable[[Table], dict[Space, int]]  # the territories that produce, and how many units each
    barriers: tuple[Callable[["Turn", "Factories", UnitType, Space], str | None], ...]  # why not in this space
    leftovers: Callable[["Turn"], None]  # what becomes of units that no space can take
    carriers_take_aircraft: bool = False  # new fighters go on carriers, and fighters can wait for a new one
    new_carriers_only: bool = False  # so that an old one takes only the aircraft that never land ashore
    stores: bool = False  # units left from an earlier turn need not be placed


def held_all_turn(table: Table, space: Space) -> bool:
    return table.control[space] == table.start.controller(space) == table.power


def working_factories(table: Table) -> dict[Space, Piece]:
    mine = (space for space, power in table.control.items() if power == table.power and held_all_turn(table, space))
    return {space: factory for space in mine if (factory := table.factory(space))}


def value_less_damage(table: Table) -> dict[Space, int]:
    return {
        space: max(table.value_of(space) - factory.damage, 0) for space, factory in working_factories(table).items()
    }


class Factories:
    """Ships in a zone beside two factories are charged to whichever has room."""

    def __init__(self, table: Table) -> None:
        self._board = table.board
        self.limits = table.edition.procedure.mobilisation.limits(table)
        self._output: Matching[int, Space] = Matching(self.limits)
        self._charged: list[Space] = []

    def serving(self, space: Space) -> list[Space]:
        near = self._board[space].neighbours if self._board.is_sea(space) else (space,)
        return [territory for territory in near if territory in self.limits]

    def zones(self) -> tuple[Space, ...]:
        working = (territory for territory, limit in self.limits.items() if limit)
        zones = {zone for territory in working for zone in self._board.zones_beside(territory)}
        return tuple(sorted(zones, key=alphabetical))

    def charge(self, space: Space) -> bool:
        """Count one new unit in this space, if some division between the factories allows it."""
        fits = self._output.add(len(self._charged), self.serving(space))
        if fits:
            self._charged.append(space)
        return fits

    def allow(self, spaces: Iterable[Space]) -> bool:
        """Whether there is room for one more unit in each of these."""
        trial: Matching[int, Space] = Matching(self.limits)
        return all(trial.add(unit, self.serving(space)) for unit, space in enumerate([*self._charged, *spaces]))

    def room(self, space: Space) -> int:
        most = sum(self.limits[territory] for territory in self.serving(space))
        if most >= UNLIMITED:
            return UNLIMITED
        trial: Matching[int, Space] = Matching(self.limits)
        housed = sum(trial.add(unit, self.serving(it)) for unit, it in enumerate([*self._charged, *[space] * most]))
        return housed - len(self._charged)
