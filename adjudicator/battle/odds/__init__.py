"""The odds of a battle fought to the end, from the same fire and casualty rules as a real one."""

from collections.abc import Mapping

from adjudicator.battle.casualties import OrderOfLoss
from adjudicator.battle.chances import Odds
from adjudicator.battle.fire import batteries
from adjudicator.battle.odds.estimate import estimate
from adjudicator.battle.odds.exact import TooLarge, solve
from adjudicator.battle.odds.model import Model
from adjudicator.pieces import tally
from adjudicator.units import Ability, UnitType

__all__ = ["Odds", "odds_from_here", "odds_of_battle"]


def odds_from_here(attackers: OrderOfLoss, defenders: OrderOfLoss) -> Odds:
    """For a battle that is between two rounds."""
    return _odds(Model(attackers, defenders, guns={}, bombardment=[]))


def odds_of_battle(attackers: OrderOfLoss, defenders: OrderOfLoss, bombarding: Mapping[UnitType, int]) -> Odds:
    """For a battle that has not begun."""
    fighting = [piece for piece in defenders if not piece.is_spoils]
    return _odds(Model(attackers, fighting, guns=tally(set(defenders)), bombardment=batteries(bombarding, "attacker")))


def _odds(model: Model) -> Odds:
    try:
        endings, exact = solve(model), True
    except TooLarge:
        endings, exact = estimate(model), False
    wins = [(attackers, chance) for (attackers, defenders), chance in endings.items() if not defenders]
    return Odds(
        attacker_survives=sum(chance for (attackers, _), chance in endings.items() if attackers),
        defender_survives=sum(chance for (_, defenders), chance in endings.items() if defenders),
        attacker_wins=sum(chance for attackers, chance in wins if attackers),
        attacker_captures=sum(chance for units, chance in wins if any(u.can(Ability.CAPTURES) for u in units)),
        exact=exact,
    )
