"""Boats that cannot keep the sea."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Tender(Mechanism, frozen=True, eq=False, kw_only=True):
    """These boats end their moves off a coast, but for so many with `each` empty ship of `by`."""

    does = "tender"

    by: Units
    each: int
