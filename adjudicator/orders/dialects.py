"""Turns as they are posted on forums and summarised by TripleA, put into the order language."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from adjudicator.errors import Refusal
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.unit_lists import read_units

Listing = Literal["buy", "place"]  # what a bare list of units means under a heading

_LIST_MARK = re.compile(r"(?:[-*+\u2022\u00b7\u25e6\u25aa]|[0-9]{1,3}[.)]) (?=\S)")
_EMPHASIS = re.compile(r"\[/?[biu]\]|\*\*|__", re.I)
_HEADINGS = {
    "buy": r"purchases?(?: units)?|buys?",
    "combat": r"combat(?: moves?| movements?)?|cm",
    "noncombat": r"non[- ]?combat(?: moves?| movements?)?|ncm",
    "movement": r"movement",
    "place": r"place(?: units)?|placements?|mobili[sz](?:e|ation)(?: new)?(?: units)?",
}
_HEADING = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{pattern})" for name, pattern in _HEADINGS.items()) + ")"
    r"(?: phase)?(?:(?: ?: ?| - )(?P<rest>.*))?",
    re.I,
)
_SEPARATOR = re.compile(r",? and |[,;+&] ?", re.I)
_SUM = r"(?:\(([0-9]{1,6})(?: ?(?:ipc|pu)s?)?\)|= ?([0-9]{1,6})(?: ?(?:ipc|pu)s?)?)"


class Heading(NamedTuple):
    name: str  # a key of _HEADINGS
    rest: str  # the order on the same line, if there is one


def unmarked(text: str) -> str:
    """A line without its list mark or emphasis."""
    text = _EMPHASIS.sub("", text).strip()
    return text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text


def read_heading(text: str, words: Vocabulary) -> Heading | None:
    found = _HEADING.fullmatch(text)
    if not found:
        return None
    rest = found["rest"] or ""
    # TripleA writes `Combat Move - Russians`, and people write `NCM: none`.
    is_empty = rest.lower() in ("none", "nothing", "-") or words.powers.exact(rest)
    return Heading(next(name for name in _HEADINGS if found[name]), "" if is_empty else rest)


def _are_units(text: str, words: Vocabulary) -> bool:
    try:
        return bool(read_units(text, words))
    except Refusal:
        return False


def _by_origin(text: str, words: Vocabulary) -> list[tuple[str, str]]:
    """`3 inf, 1 art from A, 1 ftr from B`, or with `(A)` and `(B)`, as units and where they come from."""
    if text.endswith(")"):
        return [(units.strip(" ,;+&"), origin) for units, origin in re.findall(r"([^()]+)\((?:from )?([^()]+)\)", text)]
    units, *parts = re.split("(?i) from ", text)
    groups = []
    for part in parts[:-1]:
        cuts = list(_SEPARATOR.finditer(part))
        cut = next((cut for cut in cuts if _are_units(part[cut.end() :], words)), cuts[-1] if cuts else None)
        if cut is None:
            raise Refusal('Put a comma between the groups, as in "3 inf from Karelia, 1 ftr from Russia".')
        groups.append((units, part[: cut.start()]))
        units = part[cut.end() :]
    return [*groups, (units, parts[-1])]


def _target_first(verb: str, target: str, groups: str, words: Vocabulary) -> list[str]:
    return [f"{verb} {units} from {origin} to {target}" for units, origin in _by_origin(groups, words)]


_GROUPS = r"(.+ from .+|(?:[^()]+\([^()]+\))+)"
_FORMS: dict[str, Callable[[re.Match[str], Vocabulary], list[str]]] = {
    rf"attack ([^:]+?)(?: with |: ?){_GROUPS}": lambda form, words: [
        *_target_first("move", form[1], form[2], words),
        f"attack {form[1]}",
    ],
    rf"(?:sbr|raid|bomb) ([^:0-9]+?)(?: with |: ?){_GROUPS}": lambda form, words: _target_first(
        "raid", form[1], form[2], words
    ),
    r"(?:ool|order of loss)(?: in| for)?(?: ([^:]+?))? ?: ?(.+)": lambda form, _: [
        f"in {form[1] or 'every battle'}: lose {form[2]}"
    ],
    r"(.+?) moved from (.+)": lambda form, _: [f"move {form[1]} from {form[2]}"],
    r"(.+?) placed in (.+)": lambda form, _: [f"place {form[1]} in {form[2]}"],
}


def translate(text: str, listing: Listing | None, words: Vocabulary) -> list[str]:
    """One line as one or more orders. What is in no dialect comes back as it is."""
    for pattern, rewrite in _FORMS.items():
        if form := re.fullmatch(pattern, text, re.I):
            return rewrite(form, words)
    bought = re.fullmatch(r"(?i)([a-z .]+?) buys? (.+?)(?:; remaining resources:.*)?", text)
    if bought and words.powers.exact(bought[1]):
        return [] if bought[2].lower() == "nothing" else [f"buy {bought[2]}"]
    place, colon, rest = (part.strip() for part in text.partition(":"))
    if colon and words.spaces.find(place):
        if re.fullmatch(_GROUPS, rest, re.I) and not re.search("(?i) to |->", rest.replace("up to ", "")):
            return _target_first("move", place, rest, words)
        if listing == "place":
            return [f"place {rest} in {place}"]
    if listing == "buy" and _are_units(re.split(_SUM, text, flags=re.I)[0], words):
        return [f"buy {text}"]
    if listing == "place" and (placed := re.fullmatch(r"(?i)(.+?) (?:in|to|->) (.+)", text)):
        return [f"place {placed[1]} in {placed[2]}"] if _are_units(placed[1], words) else [text]
    return [text]


def own_sums(purchase: str) -> list[tuple[str, int | None]]:
    """`4 inf (12), 3 art (12)` as its parts, each with the player's own sum if there is one."""
    parts: list[tuple[str, int | None]] = []
    position = 0
    for found in re.finditer(_SUM, purchase, re.I):
        parts.append((purchase[position : found.start()].strip(" ,;+&"), int(found[1] or found[2])))
        position = found.end()
    rest = purchase[position:].strip(" ,;+&")
    return parts + ([(rest, None)] if rest or not parts else [])
