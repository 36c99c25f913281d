"""How many new units the power's factories can take this turn, and where."""

from collections.abc import Iterable

from adjudicator.matching import Matching
from adjudicator.names import Space, alphabetical
from adjudicator.table import Table


def held_all_turn(table: Table, space: Space) -> bool:
    return table.control[space] == table.start.controller(space) == table.power


class Factories:
    """Ships in a zone beside two factories are charged to whichever has room."""

    def __init__(self, table: Table) -> None:
        self._board = table.board
        self.limits = {
            space: max(table.board[space].value - factory.damage, 0)
            for space in table.board.places
            if held_all_turn(table, space) and (factory := table.factory(space))
        }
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
        return next(count for count in range(most, -1, -1) if self.allow([space] * count))
