"""Turns as they are posted on forums and summarised by TripleA, put into the order language."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from adjudicator.errors import Refusal
from adjudicator.orders.idioms import plainly
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.unit_lists import are_units

Listing = Literal["research", "buy", "place"]  # what a bare list of dice or units means under a heading

# Word's inner lists are marked "o" and "§". Before a digit a space is needed, or `-3` and `1.5` would be counts.
_LIST_MARK = re.compile(
    r"[\u00a7\u00b7\u2022\u2023\u2043\u2219\u25a0-\u25ff\u2610\u2713\u2714\u27a2\u27a4\u30fb] ?(?=\S)"
    r"|(?:[-*+]|[0-9]{1,3}[.)]|\([0-9]{1,3}\)|[a-z]\))(?: (?=\S)|(?=[A-Za-z]))|o (?=\S)"
)
_EMPHASIS = re.compile(r"\[/?(?:[biu]|code|list)\]|\[\*\]|\*\*|__|`", re.I)
_STARRED = re.compile(r"(?<!\S)([*_])(\w[^*_]*)(?<! )\1(?!\w)")  # bold and italics, in a mail's plain text
_FRAMED = re.compile(r"[-=~*]{2,} ?([A-Za-z][A-Za-z -]{0,30}?) ?[-=~*]{2,}|\[([A-Za-z -]{1,30})\]")
# What a TripleA summary says besides the orders. Its battles stay errors, since their dice are not ours.
_NARRATION = re.compile(
    r"(?i)triplea turn summary\b.*|game history|round ?: ?[0-9]+|turn complete(?: - [a-z -]+)?"
    r"|(?P<power>[a-z .-]+?) (?:collects? [0-9]+ (?:pu|ipc)s?(?:; end with [0-9]+ \w+(?: total)?)?"
    r"|takes? [^,:]+ from (?P<loser>[a-z .-]+))"
)
_HEADINGS = {
    "research": r"research|tech(?:nology)?|develop weapons|weapons development",
    "buy": r"purchases?(?: units)?|buys?|builds?",
    "combat": r"combat(?: moves?| movements?)?|cm",
    "noncombat": r"non[- ]?com(?:bat)?(?: moves?| movements?)?|ncms?",
    "movement": r"movement",
    "place": r"place(?: units)?|placements?|deploy(?:ment)?|mobili[sz](?:e|ation)(?: new)?(?: units)?",
}
_HEADING = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{pattern})" for name, pattern in _HEADINGS.items()) + ")"
    r"(?: phase)?(?:(?: ?: ?| - )(?P<rest>.*))?",
    re.I,
)
_SEPARATOR = re.compile(r",? and |[,;+&] ?", re.I)
_ROUTE = re.compile(r"(?:from )?(.+?) (?:->|to) (.+)", re.I)
_MOST_WORDS_IN_A_NAME = 5
_SAVED = re.compile(r"(?i)[,;.]? \(?(?:and )?sav(?:e|ing) [0-9]+(?: ?(?:ipc|pu)s?)?\)?$")
_SUM = (
    r"(?:\(\$?([0-9]{1,6})(?: ?(?:ipc|pu)s?)?\)|(?:= ?|\bfor (?=[0-9]+ ?(?:ipc|pu)))\$?([0-9]{1,6})(?: ?(?:ipc|pu)s?)?)"
)


class Heading(NamedTuple):
    name: str  # a key of _HEADINGS
    rest: str  # the order on the same line, if there is one


def unmarked(text: str) -> str:
    """A line without its list mark or emphasis."""
    text = _EMPHASIS.sub("", text).strip()
    if "*" in text or "_" in text:
        text = _STARRED.sub(r"\2", text)
    if framed := _FRAMED.fullmatch(text):
        return framed[1] or framed[2]
    return text[mark.end() :] if (mark := _LIST_MARK.match(text)) else text


def read_heading(text: str, words: Vocabulary) -> Heading | None:
    found = _HEADING.fullmatch(text)
    if not found:
        return None
    rest = found["rest"] or ""
    if found["research"] and rest and not words.powers.exact(rest):
        return None  # `Tech: 2 dice` is a whole order, which may stand among the purchases
    # TripleA writes `Combat Move - Russians`, and people write `NCM: none`.
    is_empty = rest.lower() in ("none", "nothing", "-") or words.powers.exact(rest)
    return Heading(next(name for name in _HEADINGS if found[name]), "" if is_empty else rest)


def _by_origin(text: str, words: Vocabulary) -> list[tuple[str, str]]:
    """`3 inf, 1 art from A, 1 ftr from B`, or with `(A)` and `(B)`, as units and where they come from."""
    if text.endswith(")"):
        return [(units.strip(" ,;+&"), origin) for units, origin in re.findall(r"([^()]+)\((?:from )?([^()]+)\)", text)]
    units, *parts = re.split("(?i) from ", text)
    groups = []
    for part in parts[:-1]:
        cuts = list(_SEPARATOR.finditer(part))
        cut = next((cut for cut in cuts if are_units(part[cut.end() :], words)), cuts[-1] if cuts else None)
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
    r"(?:ool|order of loss) (?:in |for )?([^:]+?) - (.+)": lambda form, _: [f"in {form[1]}: lose {form[2]}"],
    r"(?:buy|purchase) (?:nothing|none)|(?:tech|research|weapons development) ?: ?(?:nothing|none)": lambda *_: [],
    r"(?:tech|weapons development):? ([0-9]+ di(?:ce|e))": lambda form, _: [f"research {form[1]}"],
    r"(?:build|bought) ([0-9].*)": lambda form, _: [f"buy {form[1]}"],
    r"sbr:? ([0-9].*)": lambda form, _: [f"raid {form[1]}"],
    r"attack ([^:]+?) from ([^:]+?) with (.+)": lambda form, _: [
        f"move {form[3]} from {form[2]} to {form[1]}",
        f"attack {form[1]}",
    ],
    r"(.+?) moved from (.+)": lambda form, _: [f"move {form[1]} from {form[2]}"],
    r"(.+?) placed in (.+)": lambda form, _: [f"place {form[1]} in {form[2]}"],
}
_COMPILED_FORMS = [(re.compile(pattern, re.I), rewrite) for pattern, rewrite in _FORMS.items()]


def translate(text: str, listing: Listing | None, words: Vocabulary) -> list[str]:
    """One line as one or more orders. What is in no dialect comes back as it is."""
    if listing and text.lower() in ("none", "nothing"):
        return []
    if listing == "research" and _is_research(text, words):
        text = f"research {text}"
    if words.order_forms and (orders := plainly(text, words)):
        return orders
    return _from_the_forums(text, listing, words)


def _is_research(text: str, words: Vocabulary) -> bool:
    """`2 dice jet power`, `radar: 1 die` or `2 radar`, but no whole order that stands under the same heading."""
    if re.match(r"(?i)(?:research|tech|develop|buy)\b", text):
        return False
    aim = re.sub(r"(?i)\b(?:with |x ?)?[0-9]+(?: ?di(?:ce|e))?", "", text)
    return bool(re.fullmatch(r"(?i)\w+ ?di(?:ce|e)\b.*|[0-9]+", text) or words.technologies.exact(aim))


def _from_the_forums(text: str, listing: Listing | None, words: Vocabulary) -> list[str]:
    for pattern, rewrite in _COMPILED_FORMS:
        if form := pattern.fullmatch(text):
            return rewrite(form, words)
    if (told := _NARRATION.fullmatch(text)) and all(map(words.powers.exact, filter(None, told.groups()))):
        return []
    bought = re.fullmatch(r"(?i)([a-z .-]+?) buys? (.+?)(?:; remaining resources:.*)?", text)
    if bought and words.powers.exact(bought[1]):
        return [] if bought[2].lower() == "nothing" else [f"buy {bought[2]}"]
    place, colon, rest = (part.strip() for part in text.partition(":" if ":" in text else " - "))
    if colon and words.spaces.find(place):
        if re.fullmatch(_GROUPS, rest, re.I) and not re.search("(?i) to |->", rest.replace("up to ", "")):
            return _target_first("move", place, rest, words)
        if listing == "place":
            return [f"place {rest} in {place}"]
    if colon and (route := _ROUTE.fullmatch(place)) and words.spaces.find(route[1]) and are_units(rest, words):
        return [f"move {rest} from {route[1]} to {route[2]}"]
    if listing == "buy" and are_units(re.split(_SUM, _SAVED.sub("", text), flags=re.I)[0], words):
        return [f"buy {text}"]
    if listing == "place" and (placed := re.fullmatch(r"(?i)(.+?) (?:in|to|->) (.+)", text)):
        return [f"place {placed[1]} in {placed[2]}"] if are_units(placed[1], words) else [text]
    if listing == "place" and (split := units_then_space(text, words)) and are_units(split[0], words):
        return ["place {} in {}".format(*split)]
    return [text]


def units_then_space(text: str, words: Vocabulary) -> tuple[str, str] | None:
    """In `3 inf West Russia` nothing parts the two, so the space starts after the last unit."""
    parts = text.split()
    for cut in range(max(len(parts) - _MOST_WORDS_IN_A_NAME, 1), len(parts)):
        ends_units = words.units.exact(parts[cut - 1].lstrip("0123456789")) or parts[cut - 1].endswith("]")
        if ends_units and words.spaces.find(" ".join(parts[cut:])):
            return " ".join(parts[:cut]), " ".join(parts[cut:])
    return None


def own_sums(purchase: str) -> list[tuple[str, int | None]]:
    """`4 inf (12), 3 art (12)` as its parts, each with the player's own sum if there is one."""
    parts: list[tuple[str, int | None]] = []
    purchase, position = _SAVED.sub("", purchase), 0
    for found in re.finditer(_SUM, purchase, re.I):
        parts.append((purchase[position : found.start()].strip(" ,;+&"), int(found[1] or found[2])))
        position = found.end()
    rest = purchase[position:].strip(" ,;+&")
    return parts + ([(rest, None)] if rest or not parts else [])
