"""Exact odds where any hit can fall on any unit, as on land, so that a side's state is just its number of losses.

Arrays are indexed by the result of anti-aircraft fire, the attacker's losses and the defender's losses. Pairs with the
same total of losses cannot reach each other, so each such diagonal passes its chances on in one matrix product.
"""

import numpy as np

from adjudicator.battle import fire
from adjudicator.battle.chances import Odds
from adjudicator.battle.odds.dice import Floats, Ints, handful, hit_chances
from adjudicator.battle.odds.force import Force, after
from adjudicator.battle.odds.model import Model, TooLarge, outcomes, summary

MOST_WORK = 3 * 10**10  # results of anti-aircraft fire, times the square of the pairs of states


def suits(model: Model) -> bool:
    """Both sides fire at once, at anything, down to their last unit."""

    def is_plain(force: Force, enemy: Force) -> bool:
        return bool(force.runs and force.runs[-1].unit.value(force.role)) and all(
            len(fire.reach(unit, (), enemy.types)) == len(enemy.types) and not fire.rolls_apart(unit, force.role)
            for unit in force.types
        )

    return not model.retreat and is_plain(model.attacker, model.defender) and is_plain(model.defender, model.attacker)


def _capped(chances: Floats, most: int) -> Floats:
    """With exactly 0 to `most` hits, the last standing for any more as well."""
    capped = np.zeros((*chances.shape[:-1], most + 1))
    capped[..., : min(most, chances.shape[-1])] = chances[..., :most]
    capped[..., most] = chances[..., most:].sum(-1)
    return capped


def _moves(chances: Floats, hits: int) -> Floats:
    """The chance that such fire takes a side from so many losses to so many, on two new axes.

    Only the difference matters, so this is a view in which each row is the one before, moved along.
    """
    padded = np.zeros((*chances.shape[:-1], 2 * hits))
    padded[..., hits:] = chances[..., :hits]
    *outer, step = padded.strides
    return np.ndarray((*chances.shape[:-1], hits, hits), float, padded, hits * step, (*outer, -step, step))


def _rounds(starts: Floats, inflicted: Floats, suffered: Floats, misses: Floats) -> Floats:
    """How many rounds are fought, on average, at each pair of states, given the chance of starting at each.

    That is the sum of all that flows into a pair, counting what comes back after a round with no hit.
    """
    _, our_hits, their_hits = starts.shape
    rounds = starts.copy()
    # With the defender's losses reversed, pairs with the same total lie on a diagonal.
    reached, repeats = rounds[:, None, :, ::-1], 1 / (1 - misses[:, None, :, ::-1])
    inflicted, suffered = inflicted[:, :, ::-1], suffered[::-1]
    for losses in range(our_hits + their_hits - 1):
        offset = their_hits - 1 - losses
        ours, theirs = max(-offset, 0), max(losses - our_hits + 1, 0)  # the fewest losses on this diagonal
        fought = reached.diagonal(offset, 2, 3) * repeats.diagonal(offset, 2, 3)
        we_become = suffered.diagonal(offset, 1, 0)[ours:] * fought
        rounds[:, ours:, theirs:] += we_become @ inflicted.diagonal(offset, 1, 2)[:, theirs:].mT
    return rounds


def _at_least(chances: Floats) -> Floats:
    """The chance of wiping out a side that has 0, 1, 2... losses, which is not yet all."""
    return chances[..., ::-1].cumsum(-1)[..., :-1]


def _moved(weights: Floats) -> Floats:
    """From weights by losses so far and by new hits, to weights by total losses. Those who are wiped out drop out."""
    *outer, size, _ = weights.shape
    padded = np.zeros((*outer, size, 2 * size + 1))
    padded[..., :size] = weights
    skewed = padded.reshape(*outer, -1)[..., : 2 * size * size].reshape(*outer, size, 2 * size)
    totals: Floats = skewed[..., :size].sum(-2)
    return totals


def fought_out(starts: Floats, attack: Floats, defence: Floats) -> Floats:
    """The chance of ending at each pair of states, from that of starting there and the hits of each side's states."""
    reached, our_hits, their_hits = starts.copy(), attack.shape[1], len(defence)
    rounds = _rounds(
        reached[:, :-1, :-1],
        _moves(attack, their_hits),
        _moves(defence, our_hits),
        attack[:, :, :1] * defence[:, 0],
    )

    # The last round is the one that wipes out a side.
    winning, losing = rounds * _at_least(attack), _at_least(defence).T
    reached[:, :-1, -1] += _moved(winning @ defence[:, :-1])
    reached[:, -1, :-1] += _moved((rounds * losing).mT @ attack[:, :, :-1])
    reached[:, -1, -1] += (winning * losing).sum((1, 2))
    reached[:, :-1, :-1] = 0
    return reached


def solve(model: Model) -> Odds:
    attacker, defender = model.attacker, model.defender
    starts, chances = model.openings()
    if len(starts) * (attacker.hits * defender.hits) ** 2 > MOST_WORK:
        raise TooLarge
    flak, shot_down = np.arange(len(starts)), attacker.hits - starts.sum(-1)
    ours = attacker.units(after(starts[:, None], np.arange(attacker.hits + 1) - shot_down[:, None]))
    theirs = defender.units(after(defender.whole, np.arange(defender.hits + 1)))
    our_dice = attacker.dice(ours)
    attack = _capped(hit_chances(our_dice[:, :-1]), defender.hits)
    defence = _capped(hit_chances(defender.dice(theirs[:-1])), attacker.hits)

    reached = np.zeros((len(starts), attacker.hits + 1, defender.hits + 1))
    if model.bombardment:
        shelled = _capped(hit_chances(our_dice[flak, shot_down] + handful(model.bombardment)), defender.hits)
        for index, lost in enumerate(shot_down):
            reached[index, lost:] = np.outer(_capped(defence[0], attacker.hits - lost), shelled[index] * chances[index])
    else:
        reached[flak, shot_down, 0] = chances
    return _conclude(model, ours, theirs, fought_out(reached, attack, defence))


def _conclude(model: Model, ours: Ints, theirs: Ints, ended: Floats) -> Odds:
    beaten, holding = ended[..., -1], ended[..., :-1].sum(-1)
    ends = outcomes(model.attacker, ours, np.array([False, True])[:, None, None])
    our_chances, their_chances = beaten + holding, ended.sum((0, 1))
    attackers = model.attacker.spread(ours[our_chances > 0], our_chances[our_chances > 0])
    defenders = model.defender.spread(theirs[their_chances > 0], their_chances[their_chances > 0])
    return summary(ends.ravel(), np.concatenate((beaten, holding)).ravel(), attackers, defenders, exact=True)
