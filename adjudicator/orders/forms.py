"""Orders and clauses that are given as data, by their shape: `persuade {space} [with {number} (die|dice)]`."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from adjudicator.errors import Unusable
from adjudicator.limits import MAX_BLANKS, MAX_SHAPE_LENGTH, MAX_SHAPED_WORDS
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.terms import Terms
from adjudicator.orders.text import NUMBER, read_count
from adjudicator.orders.unit_lists import read_units
from adjudicator.orders.writing import write_picks
from adjudicator.wording import quoted, series


def _spaces(text: str, words: Vocabulary) -> tuple[str, ...]:
    return tuple(words.spaces.read(name) for name in re.split(r",? and |,", text))


class Blank(NamedTuple):
    read: Callable[[str, Vocabulary], Any]
    shown: str


BLANKS: Mapping[str, Blank] = {
    "units": Blank(read_units, "UNITS"),
    "others": Blank(read_units, "UNITS"),
    "unit": Blank(lambda text, words: words.units.read(text), "UNIT"),
    "token": Blank(lambda text, words: words.tokens.read(text), "TOKEN"),
    "space": Blank(lambda text, words: words.spaces.read(text), "SPACE"),
    "origin": Blank(lambda text, words: words.spaces.read(text), "SPACE"),
    "via": Blank(_spaces, "SPACES"),
    "destination": Blank(lambda text, words: words.spaces.read(text), "SPACE"),
    "spaces": Blank(_spaces, "SPACES"),
    "power": Blank(lambda text, words: words.powers.read(text), "POWER"),
    "number": Blank(lambda text, _: read_count(text), "N"),
    "technology": Blank(lambda text, words: words.technologies.read(text), "TECHNOLOGY"),
    "rule": Blank(lambda text, words: words.rules.read(text), "RULE"),
}
_GROUPS = re.compile(r"\[([^\[\]]+)\]|([^\[\]]+)")
_SINGULAR_OR_PLURAL = re.compile(r"\((?:(dice)\|die|(\w+)\|\2s)\)")  # which is no choice worth showing
_PARTS = re.compile(r"\{\w*\}|\([^()]+\)|[^\s{}()]+")


class Form:
    """Square brackets are optional, round ones a choice of words, and curly ones a blank."""

    is_suggested = True

    def __init__(self, shape: str) -> None:
        self.shape = shape
        groups = ((bool(optional), _PARTS.findall(optional or plain)) for optional, plain in _GROUPS.findall(shape))
        self._groups = [(optional, parts) for optional, parts in groups if parts]
        self._check()
        self.blanks = frozenset(re.findall(r"\{(\w+)\}", shape))
        self.opening = re.split(r" ?[\[{(]", shape)[0].lower()
        self._loose_opening = _loose(self.opening)
        self.shown = _SINGULAR_OR_PLURAL.sub(r"\1\2", shape).format_map(
            {name: blank.shown for name, blank in BLANKS.items()}
        )
        self._pattern = "".join(self._patterns())

    def _check(self) -> None:
        blanks = [part[1:-1] for _, parts in self._groups for part in parts if part[0] == "{"]
        if not re.match(r"[A-Za-z]+( |$)", self.shape):
            raise Unusable(f"The shape {quoted(self.shape)} must start with a word.")
        stray = re.search("[{}]", re.sub(r"\{\w+\}", "", self.shape))
        if stray or not set(blanks) <= BLANKS.keys() or len(set(blanks)) < len(blanks):
            raise Unusable(f"The shape {quoted(self.shape)} may have each of these blanks once: {series(BLANKS)}.")
        if len(self.shape) > MAX_SHAPE_LENGTH or len(blanks) > MAX_BLANKS or self.shape.count("[") > MAX_BLANKS:
            limits = f"{MAX_SHAPE_LENGTH} characters, {MAX_BLANKS} blanks and {MAX_BLANKS} optional parts"
            raise Unusable(f"The shape {quoted(self.shape)} may have up to {limits}.")
        if re.search(r"[][()|]", re.sub(r"\[([^][]+)\]", r"\1", re.sub(r"\([^][(){}]+\)", "word", self.shape))):
            raise Unusable(f"The brackets of the shape {quoted(self.shape)} do not pair off.")
        if re.search(r"\{(?!number)\w+\}[] ]*\{", self.shape):
            raise Unusable(f"The shape {quoted(self.shape)} needs a word between its blanks.")

    def _patterns(self) -> Iterator[str]:
        for optional, parts in self._groups:
            pattern = "".join(map(_pattern, parts))
            yield f"(?:{pattern})??" if optional else pattern  # or a blank would swallow the part after it

    def parts(self, wanted: Callable[[], bool]) -> Iterator[str]:
        """Its words, choices and blanks. `wanted` is asked about each optional group."""
        return (part for optional, parts in self._groups if not optional or wanted() for part in parts)

    def opens(self, text: str) -> bool:
        return _loose(text).startswith(self._loose_opening)

    def read(self, text: str, words: Vocabulary) -> Terms | None:
        """None if the text has another shape. Raises Refusal for a blank that is wrongly filled."""
        if len(self.blanks) > 2 and text.count(" ") >= MAX_SHAPED_WORDS:  # each blank multiplies the ways to part it
            return None
        found = re.fullmatch(self._pattern, f" {text}", re.I)
        if not found:
            return None
        named = found.re.groupindex
        chosen = (word for index, word in enumerate(found.groups(), 1) if word and index not in named.values())
        blanks = {name: BLANKS[name].read(found[name], words) for name in named if found[name]}
        return Terms(**blanks, words=tuple(word.lower() for word in chosen))

    def write(self, terms: Terms, words: Vocabulary) -> str:
        """In the referee's own spelling."""
        written: list[str] = []
        for optional, parts in self._groups:
            filled = [_filled(part, terms, words) for part in parts]
            if not optional or (all(filled) and filled != parts):
                written += filled
        return " ".join(written)


class OtherForm(Form):
    """A second wording of an order, which is understood and never offered."""

    is_suggested = False


@lru_cache(maxsize=16)
def _loose(text: str) -> str:
    return text.lower().replace("-", " ") + " "


def _pattern(part: str) -> str:
    if part[0] == "{":
        return f" (?P<{part[1:-1]}>{NUMBER if part == '{number}' else '.+?'})"
    if part[0] == "(":
        return f" ({'|'.join(map(re.escape, part[1:-1].split('|')))})"
    return "[ -]" + re.escape(part).replace(r"\-", "[ -]")


def _filled(part: str, terms: Terms, words: Vocabulary) -> str:
    if part[0] == "(":
        return next((word for word in part[1:-1].split("|") if word.lower() in terms.words), "")
    if part[0] != "{":
        return part
    value = getattr(terms, part[1:-1])
    if part in ("{units}", "{others}"):
        return write_picks(value, words.unit_table)
    return ", ".join(value) if isinstance(value, tuple) else "" if value is None else str(value)


form_of = cache(Form)
