"""The exact odds of a raid: one round in the air, the guns, and then the bombs."""

import numpy as np

from adjudicator.battle.casualties import OrderOfLoss
from adjudicator.battle.chances import SIDES, RaidOdds
from adjudicator.battle.odds.dice import ROUNDING, Floats, Ints, hit_chances
from adjudicator.battle.odds.force import Force, after
from adjudicator.battle.raid import FLAK_NEEDS, INTERCEPTORS_NEED, RAIDERS_NEED
from adjudicator.units import Ability


def _hits(dice: Ints, need: int) -> Floats:
    return hit_chances(dice[..., None] * (np.arange(1, SIDES + 1) == need))


def _damage(dice: Floats, most: int | None) -> dict[int, float]:
    """From the chance of each number of dice, to the chance of each sum."""
    sums = dice[-1:]
    for chance in dice[-2::-1]:
        sums = np.concatenate(([chance], np.convolve(sums, np.full(SIDES, 1 / SIDES))))
    if most is not None:
        sums = np.append(sums[:most], sums[most:].sum())
    return {amount: chance for amount, chance in enumerate(sums.tolist()) if chance > ROUNDING}


def odds_of_raid(
    raiders: OrderOfLoss, interceptors: OrderOfLoss, *, under_guns: bool, most_damage: int | None
) -> RaidOdds:
    ours, theirs = Force(raiders, "attacker"), Force(interceptors, "defender")
    by_kills = _hits(np.array(ours.hits), RAIDERS_NEED)
    (kills,) = by_kills.nonzero()
    intercepting = theirs.units(after(theirs.whole, kills))
    by_losses = by_kills[kills] @ _hits(intercepting.sum(-1), INTERCEPTORS_NEED)
    (losses,) = by_losses.nonzero()
    states, bombs = after(ours.whole, losses), ours.able(Ability.RAIDS)

    by_flak = by_losses[losses, None] * _hits(ours.units(states) @ bombs * under_guns, FLAK_NEEDS)
    cases, hits = by_flak.nonzero()
    bombers = frozenset(unit for unit in ours.types if unit.can(Ability.RAIDS))
    left, chances = ours.units(after(states[cases], hits, ours.within(bombers))), by_flak[cases, hits]
    dice = left @ (bombs * [unit.dice for unit in ours.types])
    return RaidOdds(
        _damage(np.bincount(dice, chances).astype(float), most_damage),
        ours.spread(left, chances),
        theirs.spread(intercepting, by_kills[kills]),
    )
