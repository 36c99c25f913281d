"""Labelled dice: a roll's faces depend only on the turn's key and the roll's label."""

import hashlib
import hmac
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Protocol, Self

from msgspec import Struct

from adjudicator.errors import Unusable
from adjudicator.wording import counted


class Roll(Struct, frozen=True, omit_defaults=True):
    label: str
    faces: tuple[int, ...]
    sides: int = 6


class Dice(Protocol):
    def faces(self, label: str, sides: int, start: int, number: int) -> tuple[int, ...]:
        """`number` faces of a label, after the first `start`. Asking again gives the same."""


def turn_key(seed: str, turn_name: str) -> bytes:
    return hmac.digest(seed.encode("utf-8", "surrogateescape"), turn_name.encode(), "sha256")


def commitment(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


class KeyedDice:
    def __init__(self, key: bytes) -> None:
        self._key = key

    def faces(self, label: str, sides: int, start: int, number: int) -> tuple[int, ...]:
        return tuple(islice(self._stream(label, sides), start, start + number))

    def _stream(self, label: str, sides: int) -> Iterator[int]:
        if not 1 <= sides <= 256:
            raise Unusable(f"A die has from 1 to 256 sides, not {sides}.")
        unbiased = 256 - 256 % sides
        for block in count():
            digest = hmac.digest(self._key, f"{label}#{block}".encode(), "sha256")
            yield from (byte % sides + 1 for byte in digest if byte < unbiased)


class ContinuedDice:
    """The rolls already made in a turn, and then other dice."""

    def __init__(self, rolls: Iterable[Roll], dice: Dice) -> None:
        self._made, self._dice = ScriptedDice.of(rolls), dice

    def faces(self, label: str, sides: int, start: int, number: int) -> tuple[int, ...]:
        try:
            return self._made.faces(label, sides, start, number)
        except TooFewDice:
            return self._dice.faces(label, sides, start, number)


class TooFewDice(Unusable):
    pass


class ScriptedDice:
    """Faces given beforehand: for tests, real dice and replays."""

    def __init__(self, script: Mapping[str, Sequence[int]]) -> None:
        self._script = script

    @classmethod
    def of(cls, rolls: Iterable[Roll]) -> Self:
        script: defaultdict[str, list[int]] = defaultdict(list)
        for roll in rolls:
            script[roll.label] += roll.faces
        return cls(script)

    def without(self, rolls: Iterable[Roll]) -> "ScriptedDice":
        """What is left for later turns once these rolls are made."""
        left = dict(self._script)
        for roll in rolls:
            left[roll.label] = left.get(roll.label, ())[len(roll.faces) :]
        return ScriptedDice(left)

    def faces(self, label: str, sides: int, start: int, number: int) -> tuple[int, ...]:
        faces = tuple(self._script.get(label, ())[start : start + number])
        if len(faces) < number:
            needed = counted(number, "die", "dice")
            raise TooFewDice(f'The roll "{label}" needs {needed}, and the script has {len(faces)}.')
        for face in faces:
            if not 1 <= face <= sides:
                raise Unusable(f'The roll "{label}" has a {face}, which is not on a die of {sides} sides.')
        return faces
