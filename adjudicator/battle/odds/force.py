"""One side of a battle as numbers, so that many of its states can be worked on at once.

A state is the hits that the side can still take, run by run of its order of loss. States and counts of units lie along
an array's last axis.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations, groupby
from typing import NamedTuple

import numpy as np

from adjudicator.battle.casualties import OrderOfLoss
from adjudicator.battle.chances import SIDES, Spread
from adjudicator.battle.fire import Reach
from adjudicator.battle.odds.dice import Flags, Floats, Ints
from adjudicator.names import Role
from adjudicator.units import Ability, UnitType


class Run(NamedTuple):
    unit: UnitType
    destroys: bool  # or only damages
    seaborne: bool


class Force:
    def __init__(self, order: OrderOfLoss, role: Role) -> None:
        self.role, self.hits = role, len(order)
        last = {piece: index for index, piece in enumerate(order)}
        marked = [(piece.type, last[piece] == index, piece.seaborne) for index, piece in enumerate(order)]
        runs = [(Run(*mark), len(list(run))) for mark, run in groupby(marked)]
        self.runs = [run for run, _ in runs]
        self.whole: Ints = np.array([count for _, count in runs], np.intp)
        self.types = tuple(dict.fromkeys(run.unit for run in self.runs))
        self._members = np.zeros((len(runs), len(self.types)), np.intp)
        for index, run in enumerate(self.runs):
            self._members[index, self.types.index(run.unit)] = run.destroys
        self._dice = np.zeros((len(self.types), SIDES), np.intp)
        for index, unit in enumerate(self.types):
            if need := min(unit.value(role), SIDES):
                self._dice[index, need - 1] = unit.dice_as(role)

    def which(self, test: Callable[[UnitType], object]) -> Flags:
        return np.array([bool(test(unit)) for unit in self.types], np.bool_)

    def able(self, ability: Ability) -> Flags:
        return np.array([ability in unit.abilities for unit in self.types], np.bool_)

    def within(self, reach: Reach) -> Flags:
        """Which runs such a hit can fall on."""
        return np.array([run.unit in reach for run in self.runs], np.bool_)

    def units(self, states: Ints) -> Ints:
        return states @ self._members

    def dice(self, units: Ints) -> Ints:
        """As `fire.batteries`."""
        dice = units @ self._dice
        if self.role == "attacker" and any(unit.can(Ability.SUPPORTS) for unit in self.types):
            support = units @ self.able(Ability.SUPPORTS)
            for index, unit in enumerate(self.types):
                if unit.can(Ability.SUPPORTED):
                    raised = np.minimum(units[..., index], support)
                    support = support - raised
                    dice[..., unit.attack - 1] -= raised
                    dice[..., unit.attack] += raised
        return dice

    def shares(self, states: Ints, hits: Mapping[Reach, Ints]) -> Iterator[Ints]:
        """As `casualties.share_hits`."""
        groups = [group for size in range(1, len(hits) + 1) for group in combinations(hits, size)]
        spare = {frozenset(group): sum(hits[reach] for reach in group) for group in groups}
        for index, run in enumerate(self.runs):
            needed = {reach for reach in hits if run.unit in reach}
            limits = [group for group in spare if needed and needed <= group]
            share = states[..., index] * bool(needed)
            for group in limits:
                share = np.minimum(share, spare[group])
            for group in limits:
                spare[group] = spare[group] - share
            yield share

    def spread(self, units: Ints, chances: Floats) -> Spread:
        """`units` may repeat, and `chances` need not add up to 1."""
        if not self.types:
            return Spread((), (), {(): 1.0})
        order = np.lexsort(units.T)
        units = units[order]
        (firsts,) = np.concatenate(([True], (units[1:] != units[:-1]).any(-1))).nonzero()
        totals = np.add.reduceat(chances[order], firsts)
        ends = dict(zip(map(tuple, units[firsts].tolist()), (totals / totals.sum()).tolist(), strict=True))
        return Spread(self.types, tuple(self.units(self.whole).tolist()), ends)


def after(states: Ints, hits: Ints, within: Flags | None = None) -> Ints:
    """The states left by hits that all fall on the same runs, or on any."""
    exposed = states if within is None else states * within
    left: Ints = np.minimum(np.maximum(exposed.cumsum(-1) - hits[..., None], 0), exposed)
    return left if within is None else left + (states - exposed)
