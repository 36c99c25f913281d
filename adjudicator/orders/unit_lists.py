"""Lists of units, such as `3 inf, all but 1 tank and 1 transport [2 infantry]`."""

import re
from typing import Literal

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.names import Kind
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.text import NUMBER, read_count
from adjudicator.orders.types import Pick, Picks
from adjudicator.wording import quoted

_SEPARATOR = re.compile(r"(?:[,;+&]|\band\b)(?![^\[]*\])", re.I)
# `3 inf 2 art` has no commas, so it is cut before each count that stands between two names.
_UNMARKED = re.compile(r"(?<=[a-z\]])(?<!\bbut)(?<!\bto)(?<!\ball)(?<!\bx) (?=[0-9]+ ?[a-z])(?![^\[]*\])", re.I)
_AFTER_TIMES = re.compile(r"(?<=[a-z])( ?x ?[0-9]+) (?=[a-z])", re.I)  # and `inf x3 art x2` after each count
_ITEM = re.compile(
    rf"(?:(?P<mode>all but|all except|up to|all)\b ?(?:of )?(?:the |my )?)?"
    rf"(?:(?P<count>{NUMBER}) ?(?:[x*](?!x) ?)?)?"  # the x of `1 xxi` is no sign
    r"(?P<state>(?:un)?damaged )?"
    r"(?P<name>[^\[\]0-9]*?)"
    r"(?: ?[x*] ?(?P<times>[0-9]+))?"
    r"(?: ?\[(?P<cargo>[^\[\]]*)\])?",
    re.I,
)
_COUNTED = re.compile(
    rf"(?=(?:[0-9] ?(?:[x*] ?)?|\b(?!an? ){NUMBER} )(?:(?:un)?damaged )?([a-z]+)( [a-z]+)?)|\b([a-z]+?) ?x ?[0-9]", re.I
)


def read_units(text: str, vocabulary: Vocabulary) -> Picks:
    text = vocabulary.unnumbered(text)
    if thousands := re.search(r"\b[0-9]{1,3}(?:[,.' ][0-9]{3})+(?![0-9])", text):
        read_count(re.sub("[^0-9]", "", thousands[0]))
    if re.search("[0-9],[0-9]", text):
        raise Refusal(f'{quoted(text)} needs whole numbers, each with its unit, as in "3 infantry, 1 tank".')
    items = [item for part in _SEPARATOR.split(text) for item in unmarked_items(part)]
    if not items:
        raise Refusal('The units are missing. Write them as in "3 infantry, 1 tank".')
    return tuple(_read_item(item, vocabulary) for item in items)


def are_units(text: str, vocabulary: Vocabulary) -> bool:
    try:
        return bool(read_units(text, vocabulary))
    except Refusal:
        return False


def unmarked_items(text: str) -> list[str]:
    """The items of a list that was written without commas."""
    parts = _AFTER_TIMES.sub("\\1\n", text).split("\n") if "[" not in text else [text]
    return [item.strip() for part in parts for item in _UNMARKED.split(part) if item.strip()]


def _read_item(text: str, vocabulary: Vocabulary) -> Pick:
    item = _ITEM.fullmatch(text)
    if not item or (item["count"] and item["times"]) or text.startswith("-"):
        raise Refusal(f'{quoted(text)} is not a count and a unit, such as "3 infantry".')
    name, written = item["name"].strip().lower(), (item["mode"] or "").lower()
    number = item["count"] or item["times"]
    if written == "up to" and not number:
        raise Refusal('"up to" needs a number, as in "up to 2 infantry".')
    if (written, name) in {("all", ""), ("all", "units"), ("", "everything")} and not number:
        return Pick(None, 0, "all but")
    mode: Literal["exactly", "all but", "up to"] = "exactly"
    if written == "up to":
        mode = "up to"
    elif written and not (written == "all" and number):  # `all 3 tanks` is those three
        mode = "all but"
    unit, tokens = read_kind(item["name"], vocabulary)
    return Pick(
        unit=unit,
        tokens=tokens,
        count=read_count(number) if number else int(written != "all"),
        mode=mode,
        cargo=None if item["cargo"] is None else _read_cargo(item["cargo"], vocabulary),
        damaged=item["state"].lower() == "damaged " if item["state"] else None,
    )


def read_kind(text: str, vocabulary: Vocabulary) -> tuple[Kind, tuple[str, ...] | None]:
    """A unit and the tokens before it, as in `ace fighter`, `plain infantry`, or `marines` alone."""
    words, tokens = text.split(), list[str]()
    if vocabulary.bearers and len(words) > 1 and words[0].lower() == "plain":
        return vocabulary.units.read(" ".join(words[1:])), ()
    while vocabulary.bearers and words and not vocabulary.units.exact(" ".join(words)):
        starts = ((cut, vocabulary.tokens.exact(" ".join(words[:cut]))) for cut in range(min(len(words), 5), 0, -1))
        cut, token = next((start for start in starts if start[1]), (0, None))
        if not token:
            break
        tokens, words = [*tokens, token], words[cut:]
    if not tokens:
        return vocabulary.units.read(text), None
    return vocabulary.units.read(" ".join(words)) if words else vocabulary.bearers[tokens[-1]], tuple(sorted(tokens))


def _read_cargo(text: str, vocabulary: Vocabulary) -> Picks:
    if text.strip().lower() in ("", "empty"):
        return ()
    cargo: list[Pick] = []
    for group in text.split(";"):
        named, _, units = group.rpartition(":")
        owner = vocabulary.powers.read(named) if named else None
        cargo += (replace(pick, owner=owner) for pick in read_units(units, vocabulary))
    if any(pick.is_open for pick in cargo):
        raise Refusal('Cargo in square brackets needs plain numbers, as in "1 transport [2 infantry]".')
    return tuple(cargo)


def has_counted_unit(text: str, vocabulary: Vocabulary) -> bool:
    found = _COUNTED.findall(text)
    names = (name for one, two, before in found for name in (one, one + two, before) if name)
    return any(vocabulary.units.exact(name) or vocabulary.tokens.exact(name) for name in names)
