"""Choices that look random, and follow from a seed."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Whim:
    def __init__(self, seed: str) -> None:
        self._seed = seed.encode("utf-8", "surrogateescape")
        self._draws = count()

    def below(self, limit: int) -> int:
        digest = hashlib.blake2b(b"%d/%s" % (next(self._draws), self._seed), digest_size=8).digest()
        return int.from_bytes(digest) % limit

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def one(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def some(self, items: Iterable[T], most: int | None = None) -> list[T]:
        """In any order, and all of them unless `most` is given."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(len(left))[:most]]
