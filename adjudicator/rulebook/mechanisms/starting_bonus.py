"""IPCs that a side turns into units before play."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places


class StartingBonus(Mechanism, frozen=True, eq=False, kw_only=True):
    """In a turn of the stage `bonus`, a side has so many IPCs for units in this `theatre`."""

    does = "starting-bonus"

    name: str
    theatre: Places
    ipcs: int
