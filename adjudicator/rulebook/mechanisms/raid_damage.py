"""What each die of a raid or a sabotage is worth."""

from typing import Literal

from adjudicator.rulebook.mechanism import Adjustment

Blow = Literal["raid", "rocket", "sabotage"]


class RaidDamage(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes each die that a unit rolls in a raid, rocket strike or sabotage, down to 0. The place is the target."""

    does = "raid-damage"

    of: Blow = "raid"
    after_cap: bool = False  # it changes the unit's whole damage instead, once the territory's value has capped it
