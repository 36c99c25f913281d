"""Exact odds: probability flows from each pair of states to those with fewer hits left."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from adjudicator.battle.chances import SIDES
from adjudicator.battle.fire import Battery, Reach, hunts_submarines
from adjudicator.battle.odds.model import Ending, Force, Model, Salvo, State, Types

# These bound the work, and so the time and memory, and are the same on every machine.
MOST_HITS = 250  # that one side can take
MOST_STATES = 2_500  # of one side
MOST_STEPS = 150_000
_NEGLIGIBLE = 1e-15

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Spread = tuple[Ints, Floats]  # states in ascending order, and the chance of each
Volley = tuple[tuple[Reach, ...], Floats]  # the chance of each number of hits, with an axis for each reach


class TooLarge(Exception):
    pass


def _chances(batteries: Iterable[Battery]) -> Floats:
    chances = np.ones(1)
    for battery in batteries:
        hit = min(battery.need / SIDES, 1.0)
        for _ in range(battery.dice):
            chances = np.convolve(chances, (1 - hit, hit))
    return chances


def _volley(salvo: Salvo) -> Volley:
    reaches = tuple(sorted(salvo, key=lambda reach: (len(reach), sorted(unit.name for unit in reach))))
    chances = np.ones(())
    for reach in reaches:
        chances = np.multiply.outer(chances, _chances(salvo[reach]))
    return reaches, chances


class _Side:
    """A force's states, numbered as they are met."""

    def __init__(self, force: Force, enemy: Force, solver: "_Solver") -> None:
        self.force, self.enemy, self.solver = force, enemy, solver
        self.states: list[State] = []
        self.types: list[Types] = []
        self.hunts: list[bool] = []
        self.by_losses: list[list[int]] = [[] for _ in range(sum(force.whole) + 1)]
        self._numbers: dict[State, int] = {}
        self._tables: dict[tuple[int, tuple[Reach, ...]], Ints] = {}
        self._chains: dict[tuple[int, Reach], Ints] = {}
        self.volley = cache(self._volley)
        self.number(force.whole)

    def number(self, state: State) -> int:
        if state not in self._numbers:
            if len(self.states) == MOST_STATES:
                raise TooLarge
            self._numbers[state] = len(self.states)
            self.by_losses[sum(self.force.whole) - sum(state)].append(len(self.states))
            self.states.append(state)
            self.types.append(frozenset(self.force.units(state)))
            self.hunts.append(hunts_submarines(self.types[-1]))
        return self._numbers[state]

    def in_order(self) -> Iterator[int]:
        """Also those that are met on the way, which always have more losses."""
        for numbers in self.by_losses:
            yield from numbers

    def salvo(self, number: int, hunted: bool, first_strike: bool) -> Salvo:
        return self.force.salvo(self.states[number], self.enemy, hunted=hunted, first_strike=first_strike)

    def _volley(self, number: int, hunted: bool, first_strike: bool) -> Volley:
        return _volley(self.salvo(number, hunted, first_strike))

    def _chain(self, number: int, reach: Reach) -> Ints:
        """The state after 0, 1, 2... hits of one reach, for as long as they change it."""
        if (number, reach) not in self._chains:
            following = self.number(self.force.after(self.states[number], {reach: 1}))
            rest = self._chain(following, reach) if following != number else np.empty(0, np.intp)
            self._chains[number, reach] = np.concatenate(([number], rest)).astype(np.intp)
        return self._chains[number, reach]

    def _table(self, number: int, reaches: tuple[Reach, ...], shape: tuple[int, ...]) -> Ints:
        """The state after each combination of hits."""
        table = self._tables.get((number, reaches))
        if table is None or any(have < need for have, need in zip(table.shape, shape, strict=True)):
            size = shape if table is None else tuple(map(max, table.shape, shape))
            table = self._tables[number, reaches] = self._tabulate(number, reaches, size)
        return table[tuple(map(slice, shape))]

    def _tabulate(self, number: int, reaches: tuple[Reach, ...], shape: tuple[int, ...]) -> Ints:
        if len(reaches) == 1:
            return self._chain(number, reaches[0]).take(range(shape[0]), mode="clip")
        if all(reach <= reaches[-1] for reach in reaches):
            # Hits that can go wherever the others can simply take the next units in the order.
            firsts = self._table(number, reaches[:-1], shape[:-1]).ravel()
            rows = [self._chain(int(first), reaches[-1]).take(range(shape[-1]), mode="clip") for first in firsts]
            return np.array(rows).reshape(shape)
        self.solver.spend(int(np.prod(shape)) // 4)
        combinations = (dict(zip(reaches, hits, strict=True)) for hits in product(*map(range, shape)))
        return np.array([self.number(self.force.after(self.states[number], hits)) for hits in combinations]).reshape(
            shape
        )

    def under(self, number: int, volley: Volley) -> Spread:
        reaches, chances = volley
        if not reaches:
            return np.array([number]), np.ones(1)
        spread = np.bincount(self._table(number, reaches, chances.shape).ravel(), chances.ravel())
        (states,) = spread.nonzero()
        return states, spread[states].astype(np.float64, copy=False)


def _stays(number: int, spread: Spread) -> float:
    states, chances = spread
    index = states.searchsorted(number)
    return float(chances[index]) if index < len(states) and states[index] == number else 0.0


class _Solver:
    def __init__(self, model: Model) -> None:
        self.model, self.steps = model, 0
        self.ours = _Side(model.attacker, model.defender, self)
        self.theirs = _Side(model.defender, model.attacker, self)
        # The chance of reaching each pair of states: before the surprise strike, and after it.
        self.reached = np.zeros((2, 64, 64))
        self.endings: defaultdict[Ending, float] = defaultdict(float)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise TooLarge

    def flow(self, stage: int, chance: float, ours: Spread, theirs: Spread) -> None:
        needed = len(self.ours.states), len(self.theirs.states)
        if needed[0] > self.reached.shape[1] or needed[1] > self.reached.shape[2]:
            more = [
                (0, 2 * need - have if need > have else 0)
                for need, have in zip(needed, self.reached.shape[1:], strict=True)
            ]
            self.reached = np.pad(self.reached, [(0, 0), *more])
        self.reached[stage][ours[0][:, None], theirs[0]] += (chance * ours[1])[:, None] * theirs[1]

    def exchange(self, a: int, d: int, first_strike: bool, *, bombarding: bool = False) -> tuple[Spread, Spread]:
        attack = self.ours.volley(a, self.theirs.hunts[d], first_strike)
        if bombarding:
            attack = _volley(self.model.bombarding(self.ours.salvo(a, self.theirs.hunts[d], first_strike)))
        return self.ours.under(a, self.theirs.volley(d, self.ours.hunts[a], first_strike)), self.theirs.under(d, attack)

    def open(self) -> None:
        model = self.model
        flak = _chances(model.flak)
        for a, chance in zip(*self.ours.under(0, ((model.aircraft,), flak)), strict=True):
            if model.bombardment and not model.ending(self.ours.types[a], self.theirs.types[0]):
                self.flow(0, chance, *self.exchange(int(a), 0, False, bombarding=True))
            else:
                self.flow(0, chance, (np.array([a]), np.ones(1)), (np.array([0]), np.ones(1)))

    def settle(self, a: int, d: int, before: float, after: float) -> None:
        self.spend(1)
        if ending := self.model.ending(self.ours.types[a], self.theirs.types[d]):
            self.endings[ending] += before + after
            return
        fire = self.exchange(a, d, False)
        fire_misses = _stays(a, fire[0]) * _stays(d, fire[1])
        strike_misses = 1.0
        strike = None
        if self.ours.volley(a, self.theirs.hunts[d], True)[0] or self.theirs.volley(d, self.ours.hunts[a], True)[0]:
            strike = self.exchange(a, d, True)
            strike_misses = _stays(a, strike[0]) * _stays(d, strike[1])
        # Rounds in which nobody hits come back here, and their sum is a geometric series.
        rounds = (before + after * fire_misses) / (1 - strike_misses * fire_misses)
        if strike:
            self.flow(1, rounds, *strike)
        self.flow(0, after + rounds * strike_misses, *fire)

    def solve(self) -> dict[Ending, float]:
        self.open()
        for a in self.ours.in_order():
            if self.reached[:, a].any():
                for d in self.theirs.in_order():
                    before, after = self.reached.item(0, a, d), self.reached.item(1, a, d)
                    if before + after > _NEGLIGIBLE:
                        self.settle(a, d, before, after)
        return self.endings


def solve(model: Model) -> dict[Ending, float]:
    if max(sum(model.attacker.whole), sum(model.defender.whole)) > MOST_HITS:
        raise TooLarge
    return _Solver(model).solve()
