"""Carrying on without a capital."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places


class Exile(Mechanism, frozen=True, eq=False, kw_only=True):
    """Without its capital the holder still buys, collects half its income, and may build at the `hosts`' factories."""

    does = "exile"

    hosts: Places
