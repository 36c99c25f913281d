"""A battle as numbers: how it opens, when it stops, and what its endings add up to."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from adjudicator.battle import fire
from adjudicator.battle.casualties import OrderOfLoss
from adjudicator.battle.chances import Odds, Spread
from adjudicator.battle.fire import Battery
from adjudicator.battle.odds.dice import Flags, Floats, Ints, handful, hit_chances
from adjudicator.battle.odds.force import Force, after
from adjudicator.battle.odds.guns import Guns, Standing
from adjudicator.orders.plans import Trigger
from adjudicator.pieces import tally
from adjudicator.units import Ability, UnitType

MOST_HITS = 250  # that one side of an exact battle can take
LOST, WON, ANNIHILATION, STALEMATE, CAPTURED, RETREATED = range(6)


class TooLarge(Exception):
    """Past a limit on work. The limits are counts, so they are the same on every machine."""


class Model:
    def __init__(
        self,
        attackers: OrderOfLoss,
        defenders: OrderOfLoss,
        *,
        guns: Mapping[UnitType, int],
        bombardment: Sequence[Battery],
        retreat: Sequence[Trigger] = (),
    ) -> None:
        self.attacker, self.defender = Force(attackers, "attacker"), Force(defenders, "defender")
        gun = next((unit for unit in guns if unit.flak), None)
        self.flak = [Battery(1, gun, fire.flak_dice(guns, tally(set(attackers))))] if gun else []
        # The victims of a bombardment fire back, so its dice are simply part of the first round.
        self.bombardment = bombardment
        self.retreat = retreat

    @cached_property
    def guns(self) -> tuple[Guns, Guns]:
        return Guns(self.attacker, self.defender), Guns(self.defender, self.attacker)

    def after_flak(self, hits: Ints) -> Ints:
        return after(self.attacker.whole, hits, self.attacker.within(fire.aircraft_in(self.attacker.types)))

    def openings(self) -> tuple[Ints, Floats]:
        """The attacker's states after anti-aircraft fire, and their chances."""
        if not self.flak:
            return self.attacker.whole[None], np.ones(1)
        chances = hit_chances(handful(self.flak))
        hits = np.flatnonzero(chances)
        return self.after_flak(hits), chances[hits]

    def thresholds(self, test: str) -> list[float]:
        return [trigger.number for trigger in self.retreat if trigger.test == test]

    def standings(self, ours: Ints, theirs: Ints) -> tuple[Standing, Standing]:
        return self.guns[0].standing(ours), self.guns[1].standing(theirs)

    def goes_on(self, ours: Standing, theirs: Standing) -> Flags:
        """Transports that could retreat are not destroyed without dice, so they face the rest of the round."""
        return fights(ours._replace(fighting=ours.present) if self.retreat else ours, theirs)

    def leaves(self, ours: Ints, theirs: Ints) -> Flags:
        """Whether the plan calls a retreat for want of units, as `retreat.offer_retreat` does."""
        left_alone: Flags = (ours @ self.attacker.which(lambda unit: unit.attack)) == 0
        leaves = left_alone | ~fights(*self.standings(ours, theirs))
        counts = {"units": ours.sum(-1), "defenders": theirs.sum(-1)}
        if all(unit.domain != "sea" for unit in self.attacker.types + self.defender.types):
            counts["land units"] = ours @ self.attacker.which(lambda unit: unit.domain == "land")
        for trigger in self.retreat:
            if trigger.test in counts:
                leaves |= counts[trigger.test] <= trigger.number
        return leaves

    def conclude(self, ours: Ints, theirs: Ints, chances: Floats, *, exact: bool) -> Odds:
        """From the units with which the fighting stopped. Where it could have gone on, the attacker retreated."""
        we, they = self.standings(ours, theirs)
        retreated = self.goes_on(we, they)
        ours = _without(ours, they.targets * ~retreated)
        theirs = _without(theirs, we.targets * ~fights(we, they))
        ends = np.where(retreated, RETREATED, outcomes(self.attacker, ours, theirs.sum(-1) > 0))
        return summary(ends, chances, self.attacker.spread(ours, chances), self.defender.spread(theirs, chances), exact)


def fights(ours: Standing, theirs: Standing) -> Flags:
    """Whether a unit that is not defenceless could be hit."""
    exposed: Flags = ((ours.targets & theirs.fighting) | (theirs.targets & ours.fighting)) != 0
    return exposed


def _without(units: Ints, doomed: Ints) -> Ints:
    left: Ints = units * (~doomed[..., None] >> np.arange(units.shape[-1]) & 1)
    return left


def outcomes(attacker: Force, ours: Ints, defended: Flags) -> Ints:
    strength = np.minimum(ours.sum(-1), 1) + np.minimum(ours @ attacker.able(Ability.CAPTURES), 1)
    ends: Ints = np.array([ANNIHILATION, WON, CAPTURED, LOST, STALEMATE, STALEMATE])[strength + 3 * defended]
    return ends


def summary(ends: Ints, chances: Floats, attackers: Spread, defenders: Spread, exact: bool) -> Odds:
    weights = np.bincount(ends, chances, RETREATED + 1).tolist()
    total = sum(weights)

    def chance(*some: int) -> float:
        """Summed in the same order as the total, so that what is certain is exactly 1."""
        return float(sum(weights[end] for end in sorted(some)) / total)

    return Odds(
        attacker_survives=chance(WON, CAPTURED, STALEMATE, RETREATED),
        defender_survives=chance(LOST, STALEMATE, RETREATED),
        attacker_wins=chance(WON, CAPTURED),
        attacker_captures=chance(CAPTURED),
        exact=exact,
        defender_wins=chance(LOST),
        stalemate=chance(STALEMATE),
        attacker_retreats=chance(RETREATED),
        annihilation=chance(ANNIHILATION),
        attackers=attackers,
        defenders=defenders,
    )
