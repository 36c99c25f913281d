"""From what a player wrote to the space, power or unit that it names."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, TypeVar

from adjudicator.errors import Ambiguous, Refusal
from adjudicator.names import Kind, Power, Space, alphabetical
from adjudicator.units import UnitType
from adjudicator.wording import quoted, series

if TYPE_CHECKING:
    from adjudicator.rulebook.book import Rulebook

Name = TypeVar("Name", bound=str)

_ZONE_WORDS = ("sz", "seazone", "zone", "sea", "z")
_ZONE = re.compile(rf"(?:{'|'.join(_ZONE_WORDS)})?0*([0-9]+)(?:sz|seazone)?")
_TWO_NUMBERS = re.compile(r"[0-9][^0-9]+[0-9]")
_LONGEST_NAME = 60
_MOST_LISTED = 12
_TELLING = 3  # letters; fewer may as well be initials


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", text.casefold())
    return tuple(re.findall(r"[^\W_]+", re.sub("[.'\u0300-\u036f]", "", plain)))


def _key(text: str) -> str:
    return "".join(_words(text))


def identity(text: str) -> str:
    """What is left of a name without its case, spacing and punctuation. A numbered zone's is as in `sz5`."""
    zone = _ZONE.fullmatch(key := _key(text))
    return f"sz{zone[1]}" if zone else key


def _abbreviates(written: Sequence[str], words: Sequence[str]) -> bool:
    """Whether `written` is made of the starts of the first few words, as `wrus` and `w rus` are of West Russia."""
    if not written or not words:
        return not written
    part, word = written[0], words[0]
    if word.startswith(part) and _abbreviates(written[1:], words[1:]):
        return True
    return any(
        word.startswith(part[:cut]) and _abbreviates((part[cut:], *written[1:]), words[1:])
        for cut in range(1, min(len(part), len(word) + 1))
        if cut in (1, len(word)) or cut >= _TELLING
    )


def _is_slip(written: Sequence[str], words: Sequence[str]) -> bool:
    """`Ukr` is short for Ukraine, but `Ukrain` is a slip, and a slip is never guessed at."""
    return any(len(word) > 4 and not word.endswith("s") and word[:-1] in written for word in words)


class Names(Generic[Name]):
    def __init__(
        self,
        noun: str,
        aliases: Mapping[Name, Iterable[str]],
        *,
        short_forms: bool = True,
        groups: Mapping[str, Collection[Name]] | None = None,
    ) -> None:
        """`groups` are words for several names at once, as China is for its territories."""
        self._groups = {_key(word): members for word, members in (groups or {}).items() if members}
        self._noun, self._printed = noun, frozenset(aliases)
        self._exact = {_key(alias): name for name, others in aliases.items() for alias in others}
        self._exact |= {_key(name): name for name in aliases}
        self._spellings = list(self._exact.items())
        self._tails: defaultdict[str, list[tuple[Name, tuple[str, ...]]]] = defaultdict(list)  # by first letter
        for name in aliases if short_forms else ():
            words = _words(name)
            self._spellings.append((words[0], name))
            if not _ZONE.fullmatch(words[0]):
                for first, word in enumerate(words):
                    self._tails[word[0]].append((name, words[first:]))

    def exact(self, text: str) -> Name | None:
        key = _key(text)
        if zone := _ZONE.fullmatch(key):
            return None if _TWO_NUMBERS.search(text) else self._exact.get(f"sz{zone[1]}")
        return self._exact.get(key)

    def respelt(self, name: Name) -> Name:
        """As it is printed, if only case, spacing or punctuation differ."""
        if name in self._printed:
            return name
        printed = self.exact(name)
        return printed if printed and _key(printed) == _key(name) else name

    def find(self, text: str) -> Name | None:
        """As `read`, but quick to give up."""
        if name := self.exact(text) or self.exact(_without_article(text)):
            return name
        written = _words(_without_article(text))
        matches = self._short_for(written)
        if len(matches) == 1 and len(_key(text)) > 1 and not _is_slip(written, _words(matches[0])):
            return None if self._is_coincidence("".join(written), matches[0]) else matches[0]
        return None

    def _is_coincidence(self, key: str, name: Name) -> bool:
        """`China` is not short for French Indo-China, nor `UK` for Ukraine, but `Ger` is for Germany."""
        return key in self._groups and not (name in self._groups[key] and _key(name).startswith(key))

    def begins_a_name(self, word: str) -> bool:
        key = _key(word)
        return bool(self.exact(word) or (len(key) >= _TELLING and (self._short_for((key,)) or self._nearest(key, 85))))

    def read(self, text: str) -> Name:
        text = text.strip(" ,")
        if name := self.find(text):
            return name
        if not _key(text):
            raise Refusal(f"The name of a {self._noun} is missing.")
        if _key(text) in _ZONE_WORDS:
            raise Refusal(f'{quoted(text)} needs its number, as in "sz5". A "#" starts a comment.')
        written = _words(_without_article(text))
        key, matches = "".join(written), self._short_for(written)
        if len(matches) > 1:
            raise Ambiguous(f"{quoted(text)} could be {series(matches, 'or')}. Write more of the name.")
        if key in self._groups and all(self._is_coincidence(key, it) for it in matches):
            members = sorted(self._groups[key], key=alphabetical)
            listed: list[str] = [*members[:_MOST_LISTED], *(["another"] if members[_MOST_LISTED:] else [])]
            raise Ambiguous(f"{quoted(text)} could be {series(listed, 'or')}. Write the {self._noun} that you mean.")
        if nearest := matches or self._nearest(_key(text)):
            raise Refusal(f"There is no {quoted(text)}. Did you mean {series(nearest, 'or')}?")
        raise Refusal(f"There is no {self._noun} called {quoted(text)}.")

    def _short_for(self, written: tuple[str, ...]) -> list[Name]:
        """The names that this shortens. The plain start of a name, as `Fin` is of Finland, beats any other."""
        key = "".join(written)
        if not 0 < len(key) < _LONGEST_NAME or key in _ZONE_WORDS:
            return []
        names = {name for name, words in self._tails.get(key[0], ()) if _abbreviates(written, words)}
        begun = [name for name in names if _key(name).startswith(key)]
        from_first_word = [name for name in names if _abbreviates(written, _words(name))]
        likeliest = (begun or from_first_word) if len(key) >= _TELLING else []
        return sorted(likeliest or names, key=alphabetical)

    def _nearest(self, key: str, likeness: int = 60) -> list[Name]:
        from rapidfuzz import fuzz, process  # slow to import, and needed only after a slip

        found = process.extract(key, [text for text, _ in self._spellings], scorer=fuzz.ratio, score_cutoff=likeness)
        close = (self._spellings[index][1] for _, score, index in found if score >= found[0][1] - 8)
        return list(dict.fromkeys(close))[:3]


def _without_article(text: str) -> str:
    return text[4:] if text[:4].lower() == "the " else text


class Vocabulary:
    def __init__(
        self,
        spaces: Mapping[Space, Iterable[str]],
        powers: Mapping[Power, Iterable[str]],
        units: Iterable[UnitType],
        rulebook: "Rulebook | None" = None,
        countries: Mapping[str, Collection[Space]] | None = None,
    ) -> None:
        self.unit_table = {unit.name: unit for unit in units}
        self.spaces = Names("space", spaces, groups=countries)
        self.powers = Names("power", powers)
        spellings: dict[Kind, list[str]] = {
            unit.name: [unit.many, *unit.aliases, *(f"{name}s" for name in (unit.name, *unit.aliases))]
            for unit in self.unit_table.values()
        }
        self.units = Names("unit", spellings, short_forms=False)

        # What rules written as data add to the language
        tokens, rules = (rulebook.tokens, rulebook.rules.values()) if rulebook else ({}, ())
        self.bearers = {name: token.on for name, token in tokens.items()}
        plurals = {
            name: [*each.aliases, *(f"{one}s" for one in (name, *each.aliases))] for name, each in tokens.items()
        }
        self.tokens: Names[str] = Names("token", plurals, short_forms=False)
        self.technologies: Names[str] = Names(
            "technology", {rule.technology: [rule.name, *rule.aliases] for rule in rules if rule.technology}
        )
        self.rules: Names[str] = Names("rule", {rule.name: [rule.id] for rule in rules}, short_forms=False)
        self.order_forms = rulebook.order_forms if rulebook else ()
        self.clause_forms = rulebook.clause_forms if rulebook else ()
        aliases = {alias: name for name, others in (*spellings.items(), *plurals.items()) for alias in others}
        self._numbered = {alias.lower(): name for alias, name in aliases.items() if re.search("[0-9]", alias)}

    def unnumbered(self, units: str) -> str:
        """With a name such as I-400 respelt, so that its number is not taken for a count."""
        if not self._numbered:
            return units
        names = rf"(?i)\b(?:{'|'.join(map(re.escape, sorted(self._numbered, key=len, reverse=True)))})\b"
        return re.sub(names, lambda found: self._numbered.get(found[0].lower(), found[0]), units)
