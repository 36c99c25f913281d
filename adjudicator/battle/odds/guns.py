"""What a force can hit, by the rules in `fire`, for many of its states at once."""

from typing import NamedTuple

import numpy as np

from adjudicator.battle import fire
from adjudicator.battle.odds.dice import Flags, Ints
from adjudicator.battle.odds.force import Force
from adjudicator.units import Ability


class Standing(NamedTuple):
    """What decides whether a battle goes on. A set of unit types has a bit for each."""

    present: Ints
    fighting: Ints  # those that are not defenceless
    targets: Ints  # those of the enemy that it could hit


def bits(flags: Flags) -> Ints:
    packed: Ints = flags @ (1 << np.arange(flags.shape[-1]))
    return packed


class Guns:
    def __init__(self, force: Force, enemy: Force) -> None:
        self.force = force
        # Each unit's reach without a destroyer beside it, and with one.
        aims = [[fire.reach(unit, friends, enemy.types) for unit in force.types] for friends in ((), force.types)]
        everyone = frozenset(enemy.types)
        armed = [unit.value(force.role) for unit in force.types]
        reaches = dict.fromkeys(reach for aim in aims for reach, value in zip(aim, armed, strict=True) if value)
        self.narrow = [reach for reach in reaches if reach and reach != everyone]
        self.reaches = [*self.narrow, everyone]
        self._aims = np.array([[[each == reach for each in aim] for reach in self.reaches] for aim in aims], np.bool_)
        self._targets = np.array(
            [[sum(1 << enemy.types.index(unit) for unit in reach) for reach in aim] for aim in aims], np.intp
        ) * np.array(armed, np.bool_)
        self._hunters = force.which(lambda unit: fire.hunts_submarines([unit]))
        self._fighting = bits(~force.able(Ability.DEFENCELESS))
        self.strikers = force.which(lambda unit: fire.strikes_first(unit, force.role, ()))

    def hunts(self, units: Ints) -> Ints:
        """1 where it has a destroyer, and otherwise 0."""
        hunters: Ints = np.minimum(units @ self._hunters, 1)
        return hunters

    def dice(self, units: Ints, hunted: Ints, *, first_strike: bool) -> Ints:
        """What it fires in one step, with an axis for `reaches`."""
        firing = units * ((self.strikers & (hunted[..., None] == 0)) == first_strike)
        return self.force.dice(firing[..., None, :] * self._aims[self.hunts(units)])

    def standing(self, units: Ints) -> Standing:
        present = bits(units > 0)
        targets = np.bitwise_or.reduce(self._targets[self.hunts(units)] * (units > 0), axis=-1)
        return Standing(present, present & self._fighting, targets)
