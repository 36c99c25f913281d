"""Remembering what follows from a position, since a turn is played again and again from the same one."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Keyed(Generic[T]):
    """An argument for a cached function, which is told from others by its key alone."""

    key: Hashable
    value: T = field(compare=False)
