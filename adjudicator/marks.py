"""Lasting facts that rules written as data keep in a position."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from adjudicator.names import Power, Space

Span = Literal["turn", "round", "game"]  # a round lasts until its power's next turn begins

# The marks that the engine itself reads
CAPITAL = "capital"  # where the power's government has moved to
SECOND_CAPITAL = "second-capital"  # from which it governs while the first is lost
RETIRED = "retired"  # the power has left the game
PASSAGE = "passage"  # the power may use the canal that this territory guards
VALUE = "value"  # its number is added to its space's value, and its text is the id of the rule that made it


class Mark(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    power: Power | None = None
    space: Space | None = None
    text: str = ""
    number: int = 1
    lasts: Span = "game"
    secret: bool = False  # seen only by `power` until the game ends


class Marks:
    """In a search, whatever is left out matches anything."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self._marks = list(marks)

    def __iter__(self) -> Iterator[Mark]:
        return iter(tuple(self._marks))

    def find(
        self, name: str, power: Power | None = None, space: Space | None = None, text: str | None = None
    ) -> list[Mark]:
        return [
            mark
            for mark in self._marks
            if mark.name == name and power in (None, mark.power) and space in (None, mark.space)
            if text in (None, mark.text)
        ]

    def total(self, name: str, power: Power | None = None, space: Space | None = None, text: str | None = None) -> int:
        return sum(mark.number for mark in self.find(name, power, space, text))

    def add(self, mark: Mark) -> None:
        self._marks.append(mark)

    def remove(self, marks: Iterable[Mark]) -> None:
        for mark in tuple(marks):
            self._marks.remove(mark)
