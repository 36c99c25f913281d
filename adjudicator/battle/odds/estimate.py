"""Odds by sampling, for a battle too large to solve."""

from collections import defaultdict

import numpy as np

from adjudicator.battle.chances import SIDES
from adjudicator.battle.fire import Hits, hunts_submarines
from adjudicator.battle.odds.model import Ending, Model, Salvo

BATTLES = 2_000


def estimate(model: Model) -> dict[Ending, float]:
    # NumPy has frozen this generator's stream, so every machine and release gets the same estimate.
    dice = np.random.RandomState(0)
    endings: defaultdict[Ending, float] = defaultdict(float)
    for _ in range(BATTLES):
        endings[_sample(model, dice)] += 1 / BATTLES
    return endings


def _sample(model: Model, dice: np.random.RandomState) -> Ending:
    def roll(salvo: Salvo) -> Hits:
        return {
            reach: sum(int(dice.binomial(each.dice, min(each.need / SIDES, 1))) for each in batteries)
            for reach, batteries in salvo.items()
        }

    attacker, defender = model.attacker, model.defender
    a = attacker.after(attacker.whole, roll({model.aircraft: model.flak}))
    d, bombarding = defender.whole, bool(model.bombardment)
    while True:
        for first_strike in (True, False):
            ours, theirs = frozenset(attacker.units(a)), frozenset(defender.units(d))
            if ending := model.ending(ours, theirs):
                return ending
            attack = attacker.salvo(a, defender, hunted=hunts_submarines(theirs), first_strike=first_strike)
            defence = defender.salvo(d, attacker, hunted=hunts_submarines(ours), first_strike=first_strike)
            if bombarding and not first_strike:
                attack, bombarding = model.bombarding(attack), False
            a, d = attacker.after(a, roll(defence)), defender.after(d, roll(attack))
