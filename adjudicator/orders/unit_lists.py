"""Lists of units, such as `3 inf, all but 1 tank and 1 transport [2 infantry]`."""

import re
from typing import Literal

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.text import NUMBER, read_count
from adjudicator.orders.types import Pick, Picks
from adjudicator.wording import quoted

_SEPARATOR = re.compile(r"(?:[,;+&]|\band\b)(?![^\[]*\])", re.I)
# `3 inf 2 art` has no commas, so it is cut before each count that stands between two names.
_UNMARKED = re.compile(r"(?<=[a-z\]])(?<!\bbut)(?<!\bto)(?<!\ball)(?<!\bx) (?=[0-9]+ ?[a-z])(?![^\[]*\])", re.I)
_ITEM = re.compile(
    rf"(?:(?P<mode>all but|all except|up to|all)\b ?(?:of )?(?:the |my )?)?"
    rf"(?:(?P<count>{NUMBER}) ?(?:[x*] ?)?)?"
    r"(?P<state>(?:un)?damaged )?"
    r"(?P<name>[^\[\]0-9]*?)"
    r"(?: ?[x*] ?(?P<times>[0-9]+))?"
    r"(?: ?\[(?P<cargo>[^\[\]]*)\])?",
    re.I,
)
_COUNTED = re.compile(r"[0-9] ?(?:x ?)?([^\W\d]+)|\b([^\W\d]+?) ?x ?[0-9]", re.I)


def read_units(text: str, vocabulary: Vocabulary) -> Picks:
    items = [item.strip() for part in _SEPARATOR.split(text) for item in _UNMARKED.split(part)]
    if not any(items):
        raise Refusal('The units are missing. Write them as in "3 infantry, 1 tank".')
    if re.search(r"[0-9][,.][0-9]{3}\b", text):
        read_count(re.sub(r"[^0-9]", "", text))
    return tuple(_read_item(item, vocabulary) for item in items if item)


def _read_item(text: str, vocabulary: Vocabulary) -> Pick:
    item = _ITEM.fullmatch(text)
    if not item or (item["count"] and item["times"]) or text.startswith("-"):
        raise Refusal(f'{quoted(text)} is not a count and a unit, such as "3 infantry".')
    name, written = item["name"].strip().lower(), (item["mode"] or "").lower()
    number = item["count"] or item["times"]
    if (written, name) in {("all", ""), ("all", "units"), ("", "everything")} and not number:
        return Pick(None, 0, "all but")
    mode: Literal["exactly", "all but", "up to"] = "exactly"
    if written == "up to":
        mode = "up to"
    elif written and not (written == "all" and number):  # `all 3 tanks` is those three
        mode = "all but"
    return Pick(
        unit=vocabulary.units.read(item["name"]),
        count=read_count(number) if number else int(written != "all"),
        mode=mode,
        cargo=None if item["cargo"] is None else _read_cargo(item["cargo"], vocabulary),
        damaged=item["state"].lower() == "damaged " if item["state"] else None,
    )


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
    return any(vocabulary.units.exact(before or after) for before, after in _COUNTED.findall(text))
