"""The hits of many handfuls of dice at once. A handful is the number of dice that need 1, 2... 6 or less."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from adjudicator.battle.chances import SIDES
from adjudicator.battle.fire import Battery

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

ROUNDING = 1e-14  # a smaller chance cannot be told from the rounding of the transform
_HITS = np.arange(1, SIDES + 1) / SIDES


def handful(batteries: Iterable[Battery]) -> Ints:
    dice = [0] * SIDES
    for battery in batteries:
        dice[min(battery.need, SIDES) - 1] += battery.dice
    return np.array(dice)


@lru_cache(maxsize=256)
def _log_spectra(length: int) -> Floats:
    """Of one die at each value, as pairs of reals. With an odd length no spectrum is 0."""
    roots = np.exp(np.arange(length // 2 + 1) * (-2j * np.pi / length))
    spectra: Floats = np.log(1 + _HITS[:, None] * (roots - 1)).view(np.float64)
    return spectra


def hit_chances(dice: Ints) -> Floats:
    """The chance of 0, 1, 2... hits, along the last axis. Adding a die multiplies the Fourier transform."""
    most = int(dice.sum(-1).max())
    length = (most + 1) | 1
    chances = np.fft.irfft(np.exp((dice @ _log_spectra(length)).view(np.complex128)), length)[..., : most + 1]
    chances[chances < ROUNDING] = 0
    return chances


def fixed_dice() -> np.random.RandomState:
    """NumPy has frozen this generator's stream, so every machine and release gets the same estimate."""
    return np.random.RandomState(0)


def roll(dice: Ints, source: np.random.RandomState) -> Ints:
    hits = np.zeros(dice.shape[:-1], np.intp)
    for column in np.flatnonzero(dice.reshape(-1, SIDES).any(0)):
        hits += source.binomial(dice[..., column], _HITS[column])
    return hits
