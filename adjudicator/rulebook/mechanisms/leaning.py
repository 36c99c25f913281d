"""Whom a neutral turns to."""

from adjudicator.names import Power
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Powers


class Leaning(Mechanism, frozen=True, eq=False, kw_only=True):
    """A neutral with its capital here is friendly to those it `favours`, and turns to one of its `patrons` if provoked.

    It is unfriendly to all others, and its patron is the first that is on the other side.
    """

    does = "leaning"

    favours: Powers | None = None
    patrons: tuple[Power, ...] = ()
