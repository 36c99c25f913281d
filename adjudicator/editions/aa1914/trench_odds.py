"""The odds of a land battle, step by step as `trenches` fights it, and from the same batteries."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from adjudicator.battle.casualties import OrderOfLoss
from adjudicator.battle.chances import Odds
from adjudicator.battle.fire import aircraft_in, batteries
from adjudicator.battle.odds import odds_from_here
from adjudicator.battle.odds.dice import ROUNDING, Floats, Ints, fixed_dice, handful, hit_chances, roll
from adjudicator.battle.odds.estimate import BATTLES
from adjudicator.battle.odds.force import Force, after
from adjudicator.battle.odds.model import MOST_HITS, TooLarge, outcomes, summary
from adjudicator.editions.aa1914.trenches import hits_absorbed, land_batteries, shore_batteries
from adjudicator.limits import MAX_CYCLES
from adjudicator.pieces import tally
from adjudicator.units import UnitType

MOST_CASES = 2_500  # ways in which shore fire and the fight for the air can go

# From a handful of dice for each case, to what may come of them: the case, the hits and their chance.
Throw = Callable[[Ints], tuple[Ints, Ints, Floats]]


class Cases(NamedTuple):
    ours: Ints
    theirs: Ints
    chances: Floats


def _every_way(dice: Ints) -> tuple[Ints, Ints, Floats]:
    chances = hit_chances(dice)
    cases, hits = chances.nonzero()
    return cases, hits, chances[cases, hits]


def _forces(side: Force, states: Ints) -> list[dict[UnitType, int]]:
    rows = side.units(states).tolist()
    return [{unit: count for unit, count in zip(side.types, row, strict=True) if count} for row in rows]


class _Battle:
    def __init__(self, attackers: OrderOfLoss, defenders: OrderOfLoss, bombarding: Mapping[UnitType, int]) -> None:
        self.attackers, self.defenders, self.shelling = attackers, defenders, batteries(bombarding, "attacker")
        self.attacker, self.defender = Force(attackers, "attacker"), Force(defenders, "defender")
        self.our_air, self.their_air = (side.within(aircraft_in(side.types)) for side in (self.attacker, self.defender))

    def ashore(self, throw: Throw, battles: int) -> Cases:
        landing = np.array([run.seaborne for run in self.attacker.runs], np.bool_)
        guns = shore_batteries(tally(self.defenders)) if landing.any() else []
        _, hits, chances = throw(np.tile(handful(guns), (battles, 1)))
        return Cases(after(self.attacker.whole, hits, landing), np.tile(self.defender.whole, (len(hits), 1)), chances)

    def _duel(self, fighters: int) -> list[tuple[int, int, float]]:
        """Each side's losses in the air, with their chance."""
        ours = [piece for piece in self.attackers if piece.flies][:fighters]
        theirs = [piece for piece in self.defenders if piece.flies]
        if not ours or not theirs:
            return [(0, 0, 1.0)]
        odds = odds_from_here(ours, theirs)
        return [
            (len(ours), len(theirs), odds.annihilation),
            *((len(ours) - sum(left), len(theirs), each) for left, each in odds.attackers.ends.items() if any(left)),
            *((len(ours), len(theirs) - sum(left), each) for left, each in odds.defenders.ends.items() if any(left)),
        ]

    def after_every_duel(self, cases: Cases) -> Cases:
        flying = (cases.ours @ self.our_air).tolist()
        if len(set(flying)) * max(flying) > MOST_HITS:  # shore fire can hit fighters that came by transport
            raise TooLarge
        duels = {fighters: self._duel(fighters) for fighters in set(flying)}
        ends = [
            (case, losses, kills, chance * each)
            for case, chance in enumerate(cases.chances.tolist())
            for losses, kills, each in duels[flying[case]]
            if chance * each > ROUNDING
        ]
        if len(ends) > MOST_CASES:
            raise TooLarge
        case, losses, kills, chances = map(np.array, zip(*ends, strict=True))
        ours, theirs = after(cases.ours[case], losses, self.our_air), after(cases.theirs[case], kills, self.their_air)
        return Cases(ours, theirs, chances)

    def after_one_duel(self, cases: Cases, throw: Throw) -> Cases:
        ours, theirs, chances = cases
        for _ in range(MAX_CYCLES):
            if not (duelling := ((ours @ self.our_air) * (theirs @ self.their_air) > 0)[:, None]).any():
                break
            kills = throw(self.attacker.dice(self.attacker.units(ours * self.our_air * duelling)))[1]
            losses = throw(self.defender.dice(self.defender.units(theirs * self.their_air * duelling)))[1]
            ours, theirs = after(ours, losses, self.our_air), after(theirs, kills, self.their_air)
        return Cases(ours, theirs, chances)

    def exchange(self, cases: Cases, throw: Throw, *, exact: bool) -> Odds:
        attacker, defender = self.attacker, self.defender
        forces = list(zip(_forces(attacker, cases.ours), _forces(defender, cases.theirs), strict=True))
        attack = [handful([*land_batteries(ours, "attacker", theirs), *self.shelling]) for ours, theirs in forces]
        defence = [handful(land_batteries(theirs, "defender", ours)) for ours, theirs in forces]
        absorbed = np.array([hits_absorbed(ours) for ours, _ in forces])

        case, hits, each = throw(np.array(attack) * cases.ours.any(-1, keepdims=True))
        theirs = defender.units(after(cases.theirs[case], hits))
        defenders = defender.spread(theirs, each * cases.chances[case])
        falls, holds = (np.bincount(case, each * (theirs.any(-1) == held)) for held in (False, True))

        # Within a case, the two sides' dice are independent.
        case, hits, each = throw(np.array(defence))
        ours = attacker.units(after(cases.ours[case], np.maximum(hits - absorbed[case], 0)))
        chances = each * cases.chances[case]
        ends = outcomes(attacker, ours, np.array([[False], [True]])).ravel()
        joint = np.concatenate([chances * falls[case], chances * holds[case]])
        return summary(ends, joint, attacker.spread(ours, chances), defenders, exact)


def solve(attackers: OrderOfLoss, defenders: OrderOfLoss, bombarding: Mapping[UnitType, int]) -> Odds:
    battle = _Battle(attackers, defenders, bombarding)
    try:
        if max(len(attackers), len(defenders)) > MOST_HITS:
            raise TooLarge
        return battle.exchange(battle.after_every_duel(battle.ashore(_every_way, 1)), _every_way, exact=True)
    except TooLarge:
        source = fixed_dice()

    def one_way(dice: Ints) -> tuple[Ints, Ints, Floats]:
        return np.arange(len(dice)), roll(dice, source), np.ones(len(dice))

    return battle.exchange(battle.after_one_duel(battle.ashore(one_way, BATTLES), one_way), one_way, exact=False)
