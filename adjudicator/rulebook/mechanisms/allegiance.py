"""Loyalties that are settled beforehand."""

from typing import Literal

from adjudicator.rulebook.mechanism import Mechanism

Fate = Literal["free", "unaffiliated", "scuttled", "collaborating"]


class Allegiance(Mechanism, frozen=True, eq=False, kw_only=True):
    """In an `armistice`, the territory or fleet here has this `fate` without a roll. The first such rule prevails."""

    does = "allegiance"

    fate: Fate | None = None
    loyal: bool = False  # units that would be unaffiliated stay the holder's, and leave any land that it loses
