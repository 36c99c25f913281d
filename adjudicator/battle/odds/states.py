"""Every state that a side can come to, and how the enemy's volleys move it between them."""

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from adjudicator.battle.fire import Reach
from adjudicator.battle.odds.dice import Floats, Ints, hit_chances
from adjudicator.battle.odds.force import Force
from adjudicator.battle.odds.model import TooLarge

MOST_STATES = 2_500  # of one side
_BITS = 42  # a chance is dropped once it is under about 2 to the minus this
Spend = Callable[[int], None]  # is told of work before it is done, and may raise TooLarge


def _ranges(starts: Ints, counts: Ints) -> Ints:
    """Each `range(start, start + count)`, joined."""
    ends = counts.cumsum()
    joined: Ints = np.arange(ends[-1]) + (starts - ends + counts).repeat(counts)
    return joined


def rarity(chances: Floats) -> Ints:
    """About how many halvings it takes to come to each chance."""
    halvings: Ints = np.maximum(-np.frexp(chances)[1], 0)
    return halvings


class Volleys:
    """For each row of dice, the combinations of hits from the likeliest down, in one flat list."""

    def __init__(self, dice: Ints, spend: Spend) -> None:
        """`dice` has an axis for the reaches, of which the last is the widest."""
        rows = np.arange(len(dice))
        combinations, self.chances = np.zeros_like(rows), np.ones(len(dice))
        self.shape = []  # one more than the most hits of each reach
        for reach in range(dice.shape[1]):
            counts = dice[:, reach].sum(-1)[rows] + 1
            spend(2 * int(counts.sum()) + 2 * len(dice) * int(counts.max()))
            chances = hit_chances(dice[:, reach])
            self.shape.append(chances.shape[1])
            hits, rows = _ranges(np.zeros_like(rows), counts), rows.repeat(counts)
            combinations = combinations.repeat(counts) * chances.shape[1] + hits
            self.chances = self.chances.repeat(counts) * chances[rows, hits]
            likely = self.chances > 2.0**-_BITS
            rows, combinations, self.chances = rows[likely], combinations[likely], self.chances[likely]
        ranks = rows * (_BITS + 1) + rarity(self.chances)
        order = np.sort(ranks << 32 | np.arange(len(ranks))) & 0xFFFFFFFF  # a stable argsort, but far quicker
        self.chances = self.chances[order]
        self.narrow, self.wide = np.divmod(combinations[order], self.shape[-1])
        # How many of a row's combinations are worth following, from a state of each rarity.
        self.counts = np.bincount(ranks, minlength=len(dice) * (_BITS + 1)).reshape(len(dice), -1).cumsum(1)[:, ::-1]
        self.starts = self.counts[:, 0].cumsum() - self.counts[:, 0]


class Moves(NamedTuple):
    """For each of a batch of states, the chance of coming to each of the `ends`."""

    ends: Ints
    chances: Floats
    stays: Floats


def _reachable(starts: Ints, reaches: Sequence[Sequence[int]]) -> Ints:
    """A volley comes to the same as its hits one by one, in some order. Each reach is given as its runs."""
    found = [tuple(start) for start in starts.tolist()]
    seen = set(found)
    for state in found:
        for runs in reaches:
            for run in runs:
                if state[run]:
                    following = (*state[:run], state[run] - 1, *state[run + 1 :])
                    if following not in seen:
                        seen.add(following)
                        found.append(following)
                    break
        if len(found) > MOST_STATES:
            raise TooLarge
    return np.array(sorted(found, key=sum, reverse=True), np.intp)


class States:
    """Numbered by their losses, so that a hit always leads to a higher number."""

    def __init__(self, force: Force, starts: Ints, reaches: Sequence[Reach]) -> None:
        """`reaches` are the enemy's."""
        self._force, self._reaches = force, reaches
        within = [force.within(reach) for reach in reaches]
        self._states = _reachable(starts, [np.flatnonzero(runs).tolist() for runs in within])
        self.units = force.units(self._states)
        self.losses: Ints = force.hits - self._states.sum(-1)
        # Runs that the same hits reach are lost in order, so a state is known by its total in each such group.
        groups = [(run.unit.domain == "air", *(run.unit in reach for reach in reaches)) for run in force.runs]
        self._weights = (force.hits + 1) ** np.array([sorted(set(groups)).index(group) for group in groups], np.intp)
        self._codes = self._states @ self._weights
        self._by_code = self._codes.argsort()
        self.starts = self._numbers(starts @ self._weights)

    def __len__(self) -> int:
        return len(self.units)

    def _numbers(self, codes: Ints) -> Ints:
        return self._by_code[self._codes[self._by_code].searchsorted(codes)]

    def table(self, reaches: slice, shape: Sequence[int], spend: Spend) -> Ints:
        """The state that each combination of hits leads to, from each state."""
        spend(len(self) * prod(shape) * (len(self._force.runs) * len(shape) + 8) // 4)
        hits = dict(zip(self._reaches[reaches], np.indices(shape).reshape(len(shape), prod(shape)), strict=True))
        codes = self._codes[:, None].repeat(prod(shape), 1)
        for weight, share in zip(self._weights, self._force.shares(self._states[:, None], hits), strict=True):
            codes -= weight * share
        return self._numbers(codes)


class Barrage:
    """One side's volleys, as they fall on the other's states."""

    def __init__(self, dice: Ints, targets: States, spend: Spend) -> None:
        self.volleys, self._spend = Volleys(dice, spend), spend
        # Hits that can go wherever the others can simply take the next units in the order.
        self._narrow = targets.table(slice(-1), self.volleys.shape[:-1], spend)
        wide = targets.table(slice(-1, None), self.volleys.shape[-1:], spend)
        self._narrow *= wide.shape[1]
        self._wide = wide.ravel()

    def moves(self, rows: Ints, states: Ints, rarities: Ints) -> Moves:
        """What becomes of each state under the volley in its row."""
        volleys, counts = self.volleys, self.volleys.counts[rows, rarities]
        entries = _ranges(volleys.starts[rows], counts)
        self._spend(len(entries))
        narrowed = self._narrow.take((states * self._narrow.shape[1]).repeat(counts) + volleys.narrow[entries])
        narrowed += volleys.wide[entries]
        ends = self._wide[narrowed]
        met = np.zeros(len(self._narrow), np.intp)
        met[ends] = met[states] = 1
        columns = met.cumsum()  # from 1
        width = int(columns[-1])
        offsets = np.arange(-1, len(states) * width - 1, width)
        cells = columns[ends]
        cells += offsets.repeat(counts)
        chances = np.bincount(cells, volleys.chances[entries], len(states) * width).astype(float, copy=False)
        return Moves(met.nonzero()[0], chances.reshape(-1, width), chances[offsets + columns[states]])
