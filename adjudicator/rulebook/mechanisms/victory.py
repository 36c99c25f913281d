"""What wins the game."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.wording import quoted


class Victory(Mechanism, frozen=True, eq=False, kw_only=True):
    """A side wins if, at the end of a round, it holds so many `cities`, all of `all-of` and one of `one-of`.

    A club's terms replace all of the edition's, and those of its house rules replace those of its board.
    """

    does = "victory"

    side: str
    cities: int = 0
    all_of: tuple[Space, ...] = ()
    one_of: tuple[Space, ...] = ()

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.side not in edition.sides:
            yield f"there is no side called {quoted(self.side)}"
        if not (self.cities or self.all_of or self.one_of):
            yield '"victory" needs cities, all-of or one-of'
