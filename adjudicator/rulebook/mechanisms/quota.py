"""Limits on how many of a unit are bought and placed."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Quota(Mechanism, frozen=True, eq=False, kw_only=True):
    """Limits new units and tokens: `most` in play, so many `a-turn`, or with `each-space` the same in one space."""

    does = "quota"

    most: int | None = None
    a_turn: int | None = None
    each_space: bool = False
    by_value: bool = False  # the most in a space is its value
    for_each: Units | None = None  # `most` is for each such unit that the power has
    worldwide: bool = False  # every power's units count
