"""From what a player wrote to the space, power or unit that it names."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic, TypeVar

from adjudicator.errors import Ambiguous, Refusal
from adjudicator.names import Kind, Power, Space
from adjudicator.units import UnitType
from adjudicator.wording import quoted, series

Name = TypeVar("Name", bound=str)

_ZONE = re.compile(r"(?:sz|seazone|zone|sea|z)?0*([0-9]+)(?:sz|seazone)?")
_LONGEST_NAME = 60


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", re.sub("[.'\u0300-\u036f]", "", plain))


def _key(text: str) -> str:
    return "".join(_words(text))


def _shortens(part: str, word: str) -> bool:
    """`Ukr` is short for Ukraine, but `Ukrain` is a slip, and a slip is never guessed at."""
    slip = len(part) == len(word) - 1 and len(word) > 4 and not word.endswith("s")
    return word.startswith(part) and not slip


def _abbreviates(key: str, words: Sequence[str]) -> bool:
    """Whether `key` is made of the starts of the first few words, as `wrus` is of West Russia."""
    if not key or not words:
        return not key
    return any(
        _shortens(key[:length], words[0]) and _abbreviates(key[length:], words[1:])
        for length in range(min(len(key), len(words[0])), 0, -1)
    )


class Names(Generic[Name]):
    def __init__(self, noun: str, aliases: Mapping[Name, Iterable[str]], *, short_forms: bool = True) -> None:
        self._noun = noun
        self._words = {name: _words(name) for name in aliases if short_forms}
        self._exact = {_key(alias): name for name, others in aliases.items() for alias in others}
        self._exact |= {_key(name): name for name in aliases}

    def exact(self, text: str) -> Name | None:
        key = _key(text)
        if zone := _ZONE.fullmatch(key):
            key = f"sz{zone[1]}"
        return self._exact.get(key)

    def read(self, text: str) -> Name:
        text = text.strip()
        if name := self.exact(text) or self.exact(re.sub("(?i)^the ", "", text)):
            return name
        key = _key(text)
        if not key:
            raise Refusal(f"The name of a {self._noun} is missing.")
        matches = self._short_for(key) if len(key) < _LONGEST_NAME and not _ZONE.fullmatch(key) else []
        if len(matches) == 1 and len(key) > 1:
            return matches[0]
        if len(matches) > 1:
            raise Ambiguous(f"{quoted(text)} could be {series(matches, 'or')}. Write more of the name.")
        if nearest := matches or self._nearest(key):
            raise Refusal(f"There is no {quoted(text)}. Did you mean {series(nearest, 'or')}?")
        raise Refusal(f"There is no {self._noun} called {quoted(text)}.")

    def _short_for(self, key: str) -> list[Name]:
        """Names shortened from their first word, or else from a later one, as in `Sudan`."""
        names = self._words.items()
        return [name for name, words in names if _abbreviates(key, words)] or [
            name for name, words in names if any(_abbreviates(key, words[first:]) for first in range(1, len(words)))
        ]

    def _nearest(self, key: str) -> list[Name]:
        from rapidfuzz import fuzz, process  # slow to import, and needed only after a slip

        spellings = [*self._exact.items(), *((words[0], name) for name, words in self._words.items())]
        found = process.extract(key, [text for text, _ in spellings], scorer=fuzz.ratio, score_cutoff=60)
        close = (spellings[index][1] for _, score, index in found if score >= found[0][1] - 8)
        return list(dict.fromkeys(close))[:3]


class Vocabulary:
    def __init__(
        self,
        spaces: Mapping[Space, Iterable[str]],
        powers: Mapping[Power, Iterable[str]],
        units: Iterable[UnitType],
    ) -> None:
        self.spaces = Names("space", spaces)
        self.powers = Names("power", powers)
        spellings: dict[Kind, list[str]] = {
            unit.name: [unit.many, *unit.aliases, *(f"{name}s" for name in (unit.name, *unit.aliases))]
            for unit in units
        }
        self.units = Names("unit", spellings, short_forms=False)
