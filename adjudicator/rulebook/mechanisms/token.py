"""Tokens that are for sale."""

from adjudicator.rulebook.mechanism import OfNewUnits
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.names import TokenName


class TokenForSale(OfNewUnits, frozen=True, eq=False, kw_only=True):
    """A token may be bought for these units: with a new one, or for one on the board. `where` binds both."""

    does = "token"

    token: TokenName
    cost: Ipcs = 1
    new: bool = True  # whether a new unit may have it
    old: bool = True
    limit: int | None = None  # that this rule gives to units on the board in a turn
    replaces: TokenName | None = None  # a token that the unit gives up
