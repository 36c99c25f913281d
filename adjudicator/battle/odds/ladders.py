"""The exact endings of a battle in which each hit takes a side one rung down a ladder, whatever its rungs roll."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from adjudicator.battle.odds import plain
from adjudicator.battle.odds.dice import Floats
from adjudicator.pieces import Piece

Dice = tuple[tuple[float, int], ...]  # each chance to hit, and how many dice have it


class Rung(NamedTuple):
    pieces: tuple[Piece, ...]
    dice: Dice


class Ladder(NamedTuple):
    """What one result of the opening fire leaves of a side, and then each hit but the last."""

    chance: float
    rungs: Sequence[Rung]


@lru_cache(maxsize=4096)
def hit_chances(dice: Dice) -> Floats:
    """The chance of 0, 1, 2... hits."""
    if not dice:
        return np.ones(1)
    chance, count = dice[-1]
    alone = [comb(count, hits) * chance**hits * (1 - chance) ** (count - hits) for hits in range(count + 1)]
    return np.convolve(hit_chances(dice[:-1]), alone)


def _fire(rungs: Sequence[Rung], most: int) -> Floats:
    """For each rung, the chance of 0 to `most` hits, the last standing for any more as well."""
    fire = np.zeros((len(rungs), most + 1))
    for row, rung in zip(fire, rungs, strict=True):
        chances = hit_chances(rung.dice)
        row[: min(most, len(chances))], row[most] = chances[:most], chances[most:].sum()
    return fire


def _lengthened(ladder: Ladder, whole: Ladder) -> list[Rung]:
    """With rungs above its own that are never stood on, so that all of a side's ladders fit one array."""
    return [*whole.rungs[: len(whole.rungs) - len(ladder.rungs)], *ladder.rungs]


def endings(
    ours: Sequence[Ladder], theirs: Sequence[Ladder]
) -> Iterator[tuple[tuple[Piece, ...], tuple[Piece, ...], float]]:
    """Each side's survivors, and their chance.

    A side's first ladder is that of no losses. One side or the other must have dice on every rung.
    """
    our_hits, their_hits = len(ours[0].rungs), len(theirs[0].rungs)
    our_rungs = [_lengthened(ladder, ours[0]) for ladder in ours]
    attack = np.stack([_fire(rungs, their_hits) for rungs in our_rungs])
    won = np.zeros((len(ours), our_hits + 1))
    for defender in theirs:
        their_rungs = _lengthened(defender, theirs[0])
        starts = np.zeros((len(ours), our_hits + 1, their_hits + 1))
        for start, attacker in zip(starts, ours, strict=True):
            start[-1 - len(attacker.rungs), -1 - len(defender.rungs)] = attacker.chance * defender.chance
        ended = plain.fought_out(starts, attack, _fire(their_rungs, our_hits))
        won += ended[:, :, -1]
        for rung, chance in zip(their_rungs, ended[:, -1, :-1].sum(0).tolist(), strict=True):
            yield (), rung.pieces, chance
    for rungs, chances in zip(our_rungs, won[:, :-1].tolist(), strict=True):
        for rung, chance in zip(rungs, chances, strict=True):
            yield rung.pieces, (), chance
    yield (), (), float(won[:, -1].sum())
