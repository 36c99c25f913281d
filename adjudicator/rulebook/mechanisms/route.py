"""Railways and roads."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places


class Route(Mechanism, frozen=True, eq=False, kw_only=True):
    """In the noncombat move units go so many `spaces`, or `times` their own move, wholly `along` these territories."""

    does = "route"

    along: Places
    spaces: int = 0
    times: int = 0
    gaps: tuple[frozenset[str], ...] = ()  # borders that it does not cross
    load: int = 0  # what each unit uses of the value of the territories that the route joins, in one turn
