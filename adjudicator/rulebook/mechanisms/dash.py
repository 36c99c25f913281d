"""A ship that sails further, and brings another along."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places, Units


class Dash(Mechanism, frozen=True, eq=False, kw_only=True):
    """Each such ship may sail one zone further, with one that it `brings`, if it passes or ends `through` a place."""

    does = "dash"

    brings: Units
    cheaper: bool = False  # what it brings must cost less than it does
    through: Places = Places("anywhere")
