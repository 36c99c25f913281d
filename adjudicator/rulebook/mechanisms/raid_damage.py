"""What each die of a raid or a sabotage is worth."""

from typing import Literal

from adjudicator.rulebook.mechanism import Adjustment


class RaidDamage(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes each die that a unit rolls in a raid or a sabotage. The place is the target, and the least is 0."""

    does = "raid-damage"

    of: Literal["raid", "sabotage"] = "raid"
    after_cap: bool = False  # it changes the unit's whole damage instead, once the territory's value has capped it
