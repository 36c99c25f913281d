"""Changing how many units a factory places."""

from adjudicator.rulebook.mechanism import Adjustment


class Capacity(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes how many new units a territory's factories place. `times-value` raises it to so many for each IPC."""

    does = "capacity"

    each_factory: int = 0  # added
    times_value: int = 0
