"""What bridges and tunnels bear."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Traffic(Mechanism, frozen=True, eq=False, kw_only=True):
    """Each crossing bears the `most` pieces in a round. An enemy ship of `halted-by` under a bridge closes it."""

    does = "traffic"

    most: int
    trains: Units | None = None  # whose passengers are not counted
    halted_by: Units | None = None  # as is the building of it
