"""Leave to buy a special unit."""

from adjudicator.rulebook.mechanism import OfNewUnits


class Unlock(OfNewUnits, frozen=True, eq=False, kw_only=True):
    """These `locked` units are for sale. With a `where`, they are placed only there."""

    does = "unlock"
