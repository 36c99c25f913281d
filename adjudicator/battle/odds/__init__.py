"""The odds of a battle, from the same fire and casualty rules as a real one."""

from collections.abc import Mapping, Sequence

from adjudicator.battle.casualties import OrderOfLoss
from adjudicator.battle.chances import Odds
from adjudicator.battle.fire import batteries
from adjudicator.battle.odds import exact, plain
from adjudicator.battle.odds.estimate import estimate
from adjudicator.battle.odds.model import MOST_HITS, Model, TooLarge
from adjudicator.errors import Refusal
from adjudicator.orders.plans import Trigger
from adjudicator.pieces import tally
from adjudicator.units import UnitType

__all__ = ["Odds", "odds_from_here", "odds_of_battle"]


def odds_from_here(attackers: OrderOfLoss, defenders: OrderOfLoss) -> Odds:
    """For a battle that is between two rounds, and is fought to the end."""
    return _odds(Model(attackers, defenders, guns={}, bombardment=[]))


def odds_of_battle(
    attackers: OrderOfLoss, defenders: OrderOfLoss, bombarding: Mapping[UnitType, int], retreat: Sequence[Trigger] = ()
) -> Odds:
    """For a battle that has not begun. Raises Refusal if it is too large for a retreat that depends on the odds."""
    fighting = [piece for piece in defenders if not piece.is_spoils]
    guns = tally({piece for piece in defenders if piece.type.flak})
    return _odds(Model(attackers, fighting, guns=guns, bombardment=batteries(bombarding, "attacker"), retreat=retreat))


def _odds(model: Model) -> Odds:
    try:
        if max(model.attacker.hits, model.defender.hits) > MOST_HITS:
            raise TooLarge
        return plain.solve(model) if plain.suits(model) else exact.solve(model)
    except TooLarge:
        if model.thresholds("odds"):
            raise Refusal('This battle is too large to work out with a retreat "if odds below".') from None
        return estimate(model)
