"""Turning a unit into a better one."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.selectors import Units


class Upgrade(Mechanism, frozen=True, eq=False, kw_only=True):
    """These units may be turned `into` a dearer one that is for sale, for the difference in cost or a stated `cost`."""

    does = "upgrade"

    into: Units
    cost: Ipcs | None = None
