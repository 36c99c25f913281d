"""A waterway that the board does not print."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.wording import quoted


class Canal(Mechanism, frozen=True, eq=False, kw_only=True):
    """The holder's ships pass between two sea zones in one move."""

    does = "canal"

    joins: tuple[Space, Space]

    def faults(self, edition: Edition) -> Iterator[str]:
        for zone in self.joins:
            if zone in edition.board.places and not edition.board.is_sea(zone):
                yield f"there is no sea zone called {quoted(zone)}"
