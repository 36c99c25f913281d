"""How many AA guns fire from one territory."""

from adjudicator.rulebook.mechanism import Adjustment


class GunsFiring(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes how many AA guns fire from one territory, which is 1. All but the best of them hit only on 1."""

    does = "guns-firing"
