"""The exact odds of a battle, where they can be had."""

from typing import TYPE_CHECKING

from adjudicator.battle.chances import Odds

if TYPE_CHECKING:
    from adjudicator.battle.odds.arena import Arena


def ordinary_odds(arena: "Arena") -> Odds | None:
    from adjudicator.editions.north_quabbin.fighting.ladders import solve  # NumPy is slow to load

    return solve(arena)
