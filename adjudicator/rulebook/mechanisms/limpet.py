"""How hard a ship is to sabotage."""

from adjudicator.rulebook.mechanism import Adjustment


class Limpet(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes what a saboteur needs to hit such a ship, which is 1."""

    does = "limpet"
