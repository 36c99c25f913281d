"""Exact odds for any battle: chance flows from each pair of states to those with more losses.

Pairs with the same total of losses cannot reach each other, so they pass their chances on as one batch.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from adjudicator.battle.chances import Odds
from adjudicator.battle.odds.dice import Flags, Floats, Ints, handful
from adjudicator.battle.odds.guns import Guns
from adjudicator.battle.odds.model import Model, TooLarge, fights
from adjudicator.battle.odds.states import Barrage, Moves, States, rarity

MOST_PAIRS = 1_500_000
MOST_STEPS = 40_000_000  # a step is about one look-up in a table
_BATCH = 144
_NEGLIGIBLE = 1e-12
_TOLERANCE = 1e-9  # as the judge's, for odds that equal a threshold

# A side's volleys, with a row for each of its states: in the surprise strike and then in general fire, each without an
# enemy destroyer and with one; and last, in the general fire of the first round.
STRIKE, FIRE, OPENING_FIRE = 0, 2, 4


class Exchange(NamedTuple):
    ours: Moves
    theirs: Moves

    @property
    def misses(self) -> Floats:
        return self.ours.stays * self.theirs.stays

    def cells(self, width: int) -> Ints:
        """The flat indices of the pairs that it can lead to."""
        return ((self.ours.ends * width)[:, None] + self.theirs.ends).ravel()

    def flow(self, chances: Floats, rows: slice = slice(None)) -> Floats:
        """Into each of the `cells`, from these chances of the pairs in `rows`."""
        return ((self.ours.chances[rows].T * chances) @ self.theirs.chances[rows]).ravel()

    def mean(self, values: Floats) -> Floats:
        rows = self.ours.chances @ values[self.ours.ends[:, None], self.theirs.ends]
        means: Floats = (rows * self.theirs.chances).sum(-1)
        return means


def _batches(cells: Ints) -> list[Ints]:
    """Neighbours come to much the same states, so smaller batches have narrower matrices."""
    count = -(-len(cells) // _BATCH)
    return [cells[len(cells) * index // count : len(cells) * (index + 1) // count] for index in range(count)]


def _dice(guns: Guns, units: Ints, shelling: Ints | None) -> Ints:
    hunted = np.arange(2)[:, None]
    steps = [guns.dice(units, hunted, first_strike=first) for first in (True, False)]
    if shelling is not None:
        steps.append(steps[-1].copy())
        steps[-1][:, :, -1] += shelling
    dice = np.concatenate(steps)
    return dice.reshape(-1, *dice.shape[2:])


class _Solver:
    def __init__(self, model: Model) -> None:
        self.model, self.steps = model, 0
        our_guns, their_guns = model.guns
        starts, self.start_chances = model.openings()
        self.ours = ours = States(model.attacker, starts, their_guns.reaches)
        self.theirs = theirs = States(model.defender, model.defender.whole[None], our_guns.reaches)
        if len(ours) * len(theirs) > MOST_PAIRS:
            raise TooLarge
        shelling = handful(model.bombardment) if model.bombardment else None
        self.attack = Barrage(_dice(our_guns, ours.units, shelling), theirs, self.spend)
        self.defence = Barrage(_dice(their_guns, theirs.units, None), ours, self.spend)
        self.we_hunt, self.they_hunt = our_guns.hunts(ours.units), their_guns.hunts(theirs.units)
        we_strike, they_strike = ours.units @ our_guns.strikers > 0, theirs.units @ their_guns.strikers > 0
        self.strikes = np.outer(we_strike, self.they_hunt == 0) | np.outer(self.we_hunt == 0, they_strike)
        self.standings = model.standings(ours.units[:, None], theirs.units[None])

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > MOST_STEPS:
            raise TooLarge

    def exchange(self, step: int | Ints, a: Ints, d: Ints, rarities: Ints) -> Exchange:
        ours = self.defence.moves((np.minimum(step, FIRE) + self.we_hunt[a]) * len(self.theirs) + d, a, rarities)
        theirs = self.attack.moves((step + self.they_hunt[d]) * len(self.ours) + a, d, rarities)
        width = theirs.chances.shape[1]
        self.spend(5_000 + ours.chances.size * width // 256 + (ours.chances.size + theirs.chances.size) // 8)
        return Exchange(ours, theirs)

    def levels(self, pairs: Flags) -> Iterator[Ints]:
        """The flat indices of those with each total of losses, from the fewest."""
        (cells,) = pairs.ravel().nonzero()
        losses = np.add.outer(self.ours.losses, self.theirs.losses, dtype=np.int16).ravel()[cells]
        cells = cells[losses.argsort(kind="stable")]
        return (cells[start:end] for start, end in pairwise([0, *np.bincount(losses).cumsum().tolist()]))

    def fight_round(self, reached: Floats, starting: Flags, goes_on: Flags, fire: int) -> bool:
        """One round from every pair that is `starting` one. Gives whether any did."""
        self.spend(reached.size // 4)
        fought = False
        for stage, (step, pairs) in enumerate(((STRIKE, starting), (fire, goes_on))):
            for batch in _batches(np.flatnonzero(pairs & (reached[stage] > _NEGLIGIBLE))):
                (a, d), chances, fought = np.divmod(batch, len(self.theirs)), reached[stage].take(batch), True
                exchange = self.exchange(step, a, d, rarity(chances))
                np.add.at(reached[1 - stage].ravel(), exchange.cells(len(self.theirs)), exchange.flow(chances))
            reached[stage, pairs] = 0
        return fought

    def fight_on(self, reached: Floats, presses: Flags, goes_on: Flags) -> list[Ints]:
        """Every further round. Gives the batches that were fought."""
        before, after = reached.reshape(2, -1)
        fought = []
        for level in self.levels(goes_on):
            for batch in _batches(level[before[level] + after[level] > _NEGLIGIBLE]):
                self._settle(before, after, presses.take(batch), batch)
                fought.append(batch)
        return fought

    def _settle(self, before: Floats, after: Floats, presses: Flags, pairs: Ints) -> None:
        # One exchange has a row for each pair's general fire, and then a row for each surprise strike.
        (striking,) = self.strikes.take(pairs).nonzero()
        rows, fire, strike = np.concatenate((pairs, pairs[striking])), slice(len(pairs)), slice(len(pairs), None)
        starting, struck = before[rows], after[rows]
        steps = np.array([FIRE, STRIKE]).repeat([len(pairs), len(striking)])
        exchange = self.exchange(steps, *np.divmod(rows, len(self.theirs)), rarity(starting + struck))
        misses, strike_misses = exchange.misses, np.ones(len(pairs))
        strike_misses[striking] = misses[strike]
        # Rounds in which nobody hits come back here, and their sum is a geometric series.
        rounds = presses * (starting[fire] + struck[fire] * misses[fire]) / (1 - strike_misses * misses[fire])
        cells = exchange.cells(len(self.theirs))
        if len(striking):
            np.add.at(after, cells, exchange.flow(rounds[striking], strike))
        np.add.at(before, cells, exchange.flow(struck[fire] + rounds * strike_misses, fire))

    def opened(self, goes_on: Flags) -> Floats:
        """The chance of each pair of states, before a surprise strike and after one, once the first round is over."""
        reached = np.zeros((2, len(self.ours), len(self.theirs)))
        reached[0, self.ours.starts, 0] = self.start_chances
        if self.model.bombardment or self.model.retreat:  # otherwise the first round is like any other
            self.fight_round(reached, goes_on, goes_on, OPENING_FIRE if self.model.bombardment else FIRE)
        return reached

    def chances_of_winning(self) -> Floats:
        """From each pair of states that is likely to be reached, if the battle is fought to the end."""
        we, they = self.standings
        goes_on = fights(we, they)
        won = ~goes_on & (we.present & ~they.targets != 0) & (they.present & ~we.targets == 0)
        before, after = np.where(won, 1.0, 0.0), np.where(won, 1.0, 0.0)
        for batch in reversed(self.fight_on(self.opened(goes_on), goes_on, goes_on)):
            a, d = np.divmod(batch, len(self.theirs))
            strike, fire = (self.exchange(step, a, d, np.zeros_like(a)) for step in (STRIKE, FIRE))
            by_fire = fire.mean(before)
            before[a, d] = (strike.mean(after) + strike.misses * by_fire) / (1 - strike.misses * fire.misses)
            after[a, d] = by_fire + fire.misses * before[a, d]
        return before

    def solve(self) -> Odds:
        model = self.model
        goes_on = presses = model.goes_on(*self.standings)
        if model.retreat:
            presses = presses & ~model.leaves(self.ours.units[:, None], self.theirs.units[None])
        if percents := model.thresholds("odds"):
            presses = presses & (self.chances_of_winning() >= max(percents) / 100 - _TOLERANCE)
        reached = self.opened(goes_on)
        if rounds := model.thresholds("round"):
            for _ in range(int(min(rounds)) - 1):
                if not self.fight_round(reached, presses, goes_on, FIRE):
                    break
        else:
            self.fight_on(reached, presses, goes_on)
            reached[0, presses] = 0
        ended = reached[0] + reached[1] * ~goes_on
        a, d = ended.nonzero()
        self.spend(50 * len(a))
        return model.conclude(self.ours.units[a], self.theirs.units[d], ended[a, d], exact=True)


def solve(model: Model) -> Odds:
    return _Solver(model).solve()
