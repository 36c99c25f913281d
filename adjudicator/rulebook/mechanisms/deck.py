"""Which aircraft a carrier takes."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class DeckRule(Mechanism, frozen=True, eq=False, kw_only=True):
    """A carrier's places take `only`, `never` or `also` these aircraft, or are `closed` to any that would land."""

    does = "deck"

    only: Units | None = None
    never: Units | None = None
    also: Units | None = None
    bulky: Units | None = None  # those that take two places
    closed: bool = False
    but: int = 0  # so many of its places are left as they were
