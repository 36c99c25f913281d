"""What mending a structure costs."""

from adjudicator.rulebook.mechanism import Adjustment


class RepairDie(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes the sides of the die that gives the price of repairing a disabled structure."""

    does = "repair-die"
