"""Places for passengers."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Carries(Mechanism, frozen=True, eq=False, kw_only=True):
    """Gives a ship, vehicle or aircraft so many berths, each for one unit of this `cargo`, besides its `capacity`.

    The figure `seats` adds more like its first.
    """

    does = "carries"

    cargo: Units
    berths: int = 1
    bulky: Units | None = None  # those that take two berths
    half: bool = False  # each is half a berth, which the cars of one train put together
    own: bool = False  # for the holder's units only
    into_battle: bool = False  # for the condition `riding`
