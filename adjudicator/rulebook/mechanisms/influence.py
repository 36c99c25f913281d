"""Help in winning a neutral over."""

from adjudicator.rulebook.mechanism import Mechanism


class Influence(Mechanism, frozen=True, eq=False, kw_only=True):
    """Persuading a neutral here has a `discount`, a `bonus`, or the best of several `dice`, or is `free` and safe."""

    does = "influence"

    discount: int = 0
    bonus: int = 0
    dice: int = 1
    free: bool | None = None  # false overrules true
