"""The odds of one land battle."""

from adjudicator.battle.casualties import OrderOfLoss
from adjudicator.battle.chances import Odds
from adjudicator.editions.aa1914.trenches import Force


def land_odds(attackers: OrderOfLoss, defenders: OrderOfLoss, bombarding: Force) -> Odds:
    """Both sides usually survive, and the territory is then contested."""
    from adjudicator.editions.aa1914.trench_odds import solve  # NumPy is slow to load, and the judge does without

    return solve(attackers, defenders, bombarding)
