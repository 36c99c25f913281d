"""Changing how many units a factory places."""

from adjudicator.rulebook.mechanism import Adjustment
from adjudicator.rulebook.selectors import Units


class Capacity(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes how many new units a territory's factories place. `times-value` raises it to so many for each IPC."""

    does = "capacity"

    each_factory: int = 0  # added
    times_value: int = 0
    each_unit: Units | None = None  # adds 1 for each that is there, however much of the factory research takes up
