"""Discounts and surcharges."""

from typing import Annotated

from msgspec import Meta

from adjudicator.rulebook.mechanism import OfNewUnits

Ipcs = Annotated[int, Meta(ge=0, le=10_000)]


class Price(OfNewUnits, frozen=True, eq=False, kw_only=True):
    """Units cost `less`, or `more`, or a `set` sum, or `pair` for two. Only the best discount counts, down to 1 IPC.

    One with a `where` is given on purchase if there is such a place, and is paid back if the unit goes elsewhere.
    """

    does = "price"

    less: Ipcs = 0
    more: Ipcs = 0  # before any discount
    set: Ipcs | None = None
    pair: Ipcs | None = None  # for two of one kind
    at_least: Ipcs = 1  # whatever other rules give
    adds: bool = False  # on top of the best discount
    limit: Ipcs | None = None  # units in a turn
    one_kind: bool = False  # in a turn: the one on which it saves most

    @property
    def is_discount(self) -> bool:
        return bool(self.less or self.set is not None or self.pair is not None)
