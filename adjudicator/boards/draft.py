"""A board as its file gave it: nothing is checked yet, and everything remembers its line."""

import unicodedata
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from adjudicator.board import Place
from adjudicator.boards.findings import Line
from adjudicator.errors import Unusable
from adjudicator.limits import MAX_SPACES

# The fields of a Place that hold one value, with their types.
FACTS: dict[str, Any] = {
    each.name: each.type
    for each in msgspec.structs.fields(Place)
    if each.name not in ("neighbours", "aliases", "setup")
}
_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2018\u2019\u00b4`", "'")
    | dict.fromkeys('\u201c\u201d\u201e"', "")
)


def tidy(text: str) -> str:
    """Without what autocorrection and pasting add."""
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFKC", text.translate(_PUNCTUATION))
        text = "".join(letter for letter in text if letter.isprintable() or letter.isspace())
    return " ".join(text.split())


class Mention(NamedTuple):
    text: str
    line: Line


class Fact(NamedTuple):
    value: Any
    line: Line


class Force(NamedTuple):
    power: str
    unit: str
    number: int
    line: Line


@dataclass
class Entry:
    """One space."""

    name: str
    line: Line
    facts: dict[str, Fact] = field(default_factory=dict)
    neighbours: list[Mention] = field(default_factory=list)
    aliases: list[Mention] = field(default_factory=list)
    forces: list[Force] = field(default_factory=list)

    def __getitem__(self, fact: str) -> Any:
        return self.facts[fact].value if fact in self.facts else None


@dataclass
class Waterway:
    """One canal."""

    name: str
    line: Line
    joins: list[Mention] = field(default_factory=list)
    needs: list[Mention] = field(default_factory=list)


@dataclass
class Goal:
    """One way for a side to win."""

    side: str
    line: Line
    cities: int = 0
    all_of: list[Mention] = field(default_factory=list)
    one_of: list[Mention] = field(default_factory=list)


@dataclass
class Draft:
    entries: list[Entry] = field(default_factory=list)
    canals: list[Waterway] = field(default_factory=list)
    regions: dict[str, list[Mention]] = field(default_factory=dict)
    straits: list[tuple[Mention, Mention]] = field(default_factory=list)
    victory: list[Goal] = field(default_factory=list)

    def add(self, name: str, line: Line) -> Entry:
        if len(self.entries) == MAX_SPACES:
            raise Unusable(f"This board has more than the limit of {MAX_SPACES:,} spaces.")
        self.entries.append(Entry(name, line))
        return self.entries[-1]

    def canal(self, name: str, line: Line) -> Waterway:
        """The one of this name, which is begun if it is new."""
        for canal in self.canals:
            if canal.name.casefold() == name.casefold():
                return canal
        if len(self.canals) == MAX_SPACES:
            raise Unusable(f"This board has more than the limit of {MAX_SPACES:,} canals.")
        self.canals.append(Waterway(name, line))
        return self.canals[-1]
