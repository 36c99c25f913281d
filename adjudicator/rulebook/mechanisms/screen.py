"""Taking the choice of victim away from a firer that aims."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Screen(Mechanism, frozen=True, eq=False, kw_only=True):
    """While a unit of `by` is with them, their owner shares out among these units the hits that are aimed at them."""

    does = "screen"

    by: Units
    against: Units | None = None  # any firer
