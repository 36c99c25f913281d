"""Odds by sampling, for a battle too large to solve. The sample battles are fought side by side."""

from dataclasses import replace
from itertools import count

import numpy as np

from adjudicator.battle.chances import Odds
from adjudicator.battle.odds.dice import Ints, fixed_dice, handful, roll
from adjudicator.battle.odds.force import Force
from adjudicator.battle.odds.guns import Guns
from adjudicator.battle.odds.model import Model

BATTLES = 2_000


def _after(force: Force, states: Ints, guns: Guns, hits: Ints) -> Ints:
    if not hits.any():
        return states
    shares = force.shares(states, dict(zip(guns.reaches, hits.T, strict=True)))
    return states - np.stack(list(shares), -1)


def estimate(model: Model) -> Odds:
    source, attacker, defender = fixed_dice(), model.attacker, model.defender
    our_guns, their_guns = model.guns
    a = model.after_flak(roll(np.tile(handful(model.flak), (BATTLES, 1)), source))
    d = np.tile(defender.whole, (BATTLES, 1))
    steps = (True, False) if our_guns.strikers.any() or their_guns.strikers.any() else (False,)
    last_round = min(model.thresholds("round"), default=None)
    ended: list[tuple[Ints, Ints]] = []
    for number in count(1):
        for first_strike in steps:
            ours, theirs = attacker.units(a), defender.units(d)
            going = model.goes_on(*model.standings(ours, theirs))
            if model.retreat and number > 1 and first_strike == steps[0]:
                going &= ~model.leaves(ours, theirs) & (number - 1 != last_round)
            if not going.all():
                ended.append((ours[~going], theirs[~going]))
                a, d, ours, theirs = a[going], d[going], ours[going], theirs[going]
            attack = our_guns.dice(ours, their_guns.hunts(theirs), first_strike=first_strike)
            defence = their_guns.dice(theirs, our_guns.hunts(ours), first_strike=first_strike)
            if number == 1 and not first_strike:
                attack[:, -1] += handful(model.bombardment)
            a = _after(attacker, a, their_guns, roll(defence, source))
            d = _after(defender, d, our_guns, roll(attack, source))
        if not len(a):
            break
    ours, theirs = map(np.concatenate, zip(*ended, strict=True))
    return replace(model.conclude(ours, theirs, np.ones(BATTLES), exact=False), trials=BATTLES, margin=2)
