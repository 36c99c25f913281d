"""More dice against easy prey."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Quarry(Mechanism, frozen=True, eq=False, kw_only=True):
    """Each of these units may fire at `targets` alone, and then rolls so many more dice."""

    does = "quarry"

    targets: Units
    extra_dice: int = 1
