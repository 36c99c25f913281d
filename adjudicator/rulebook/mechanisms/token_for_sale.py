"""Tokens that are for sale."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import OfNewUnits
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.wording import quoted


class TokenForSale(OfNewUnits, frozen=True, eq=False, kw_only=True):
    """A token may be bought for these units: with a new one, or for one on the board. `where` binds both."""

    does = "token"

    token: str
    cost: Ipcs = 1
    new: bool = True  # whether a new unit may have it
    old: bool = True
    limit: int | None = None  # that this rule gives to units on the board in a turn
    replaces: str | None = None  # a token that the unit gives up

    def faults(self, edition: Edition) -> Iterator[str]:
        for name in filter(None, (self.token, self.replaces)):
            if name not in edition.tokens:
                yield f"there is no token called {quoted(name)}"
