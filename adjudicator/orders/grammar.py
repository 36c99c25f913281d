"""One clean line of text to one order."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.limits import MAX_LINE_LENGTH
from adjudicator.orders import types as order
from adjudicator.orders.chat import is_chat
from adjudicator.orders.clauses import FIRST_WORD, read_plan
from adjudicator.orders.dialects import own_sums, units_then_space
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.specials import fill_in, shapes_like
from adjudicator.orders.text import NUMBER, bare, read_count
from adjudicator.orders.unit_lists import has_counted_unit, read_units
from adjudicator.wording import quoted

Line = order.TurnOrder | order.Defend
Journey = TypeVar("Journey", bound=order.Journey)

_TO = re.compile(r" (?:to|into|onto) | ?-?> ?", re.I)
_VIA = re.compile(r" (?:via|through) ", re.I)
_AND = re.compile(r",? (?:and|then|via) |,", re.I)
_LONGEST_RULE = 5  # three parts of a name, and what joins them

_LIST_MARK = re.compile(r"^(?:\W|[0-9]+[.)])+")
_PLAN_OR_CONDITION = re.compile(rf": ?{FIRST_WORD}|^if (not )?(captured|cleared|friendly)\b|^otherwise ?:", re.I)
_COMMON_WORDS = ("in", "accept", "hold")  # these verbs begin ordinary sentences too
_VERY_LIKE = 80  # `atack sz5` is an order, but `Dear Japan` is no `declare`


class Malformed(Refusal):
    """The line does not have the shape that its first word calls for."""

    def __init__(self) -> None:
        super().__init__("This is not an order.")


def _parts(pattern: str, text: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text, re.I):
        return found
    raise Malformed


def _journey(kind: type[Journey], text: str, words: Vocabulary) -> Journey:
    units, route = _units_and_route(text, words)
    stops = _stops(route)
    picks = read_units(units, words)
    origin, *via, destination = map(words.spaces.read, stops)
    if via and kind in (order.Load, order.Unload, order.Bombard):
        raise Malformed
    return kind(picks, origin, destination, tuple(via))


def _units_and_route(text: str, words: Vocabulary) -> tuple[str, str]:
    if marked := re.fullmatch(r"(?i)((?:\[[^\]]*\]|[^:\[])+?)(?: ?: ?(?:from )?| from )(.+)", text):
        units, route = marked.groups()
        if not _TO.search(route):  # `1 tank to B from A`
            units, destination = _parts(r"(.+)(?<!\bup) to (.+)", units).groups()
            route = f"{route} to {destination}"
        return units, route
    head, rest = _parts(r"(.+?)((?: -> | ?> ?|(?<!\bup) to | via ).+)", text).groups()
    if split := units_then_space(head, words):
        return split[0], split[1] + rest
    raise Malformed


def _stops(route: str) -> list[str]:
    """The spaces of `A via S to B`, `A to B via S` or `A -> S -> B`, in the order travelled."""
    first, *legs = _TO.split(route)
    if not legs:
        raise Malformed
    origin, *before = _VIA.split(first, maxsplit=1)
    destination, *after = _VIA.split(legs.pop(), maxsplit=1)
    if after and (before or legs):
        raise Malformed
    via = [stop for listed in before + after for stop in _AND.split(listed.strip(" ,"))]
    return [origin, *via, *legs, destination]


def _load(text: str, words: Vocabulary) -> order.Load:
    onto = re.fullmatch(r"(?i)(.+) (?:onto|on) (?:an? |the )?(?:([^:]{1,40}?)(?:'s)? )??(?:transport|trn)s?", text)
    load = _journey(order.Load, onto[1] if onto else text, words)
    return replace(load, host=words.powers.read(onto[2])) if onto and onto[2] else load


def _units_in(kind: type[order.Land | order.Place], text: str, words: Vocabulary) -> Line:
    aboard = r"(?: on (?:an? |the )?(?:carrier|cv)s?)?"
    units, space = _parts(rf"(.+?){aboard} (?:in|on|at|into) (.+)", text).groups()
    return kind(read_units(units, words), words.spaces.read(space))


def _repair(text: str, words: Vocabulary) -> Line:
    points, space = _parts(rf"({NUMBER})(?: points?)?(?: of)?(?: damage)? (?:in|on|at) (.+)", text).groups()
    return order.Repair(read_count(points), words.spaces.read(space))


def _rocket(text: str, words: Vocabulary) -> Line:
    return order.Rocket(*map(words.spaces.read, _parts(r"from (.+?) (?:to|at) (.+)", text).groups()))


def _plan(text: str, words: Vocabulary) -> Line:
    where, clauses = _parts(r"([^:]+?) ?: ?(.*)", text).groups()
    everywhere = where.lower() in ("every battle", "each battle", "all battles")
    return order.BattlePlan(None if everywhere else words.spaces.read(where), read_plan(clauses, words))


def _defend(text: str, words: Vocabulary) -> Line:
    where, clauses = _parts(r"(?:in )?([^:]+?) ?: ?(.*)", text).groups()
    space = None if where.lower() in ("anywhere", "everywhere") else words.spaces.read(where)
    return order.Defend(space, None if clauses.lower() == "default" else read_plan(clauses, words))


def _guests(verb: str, text: str, words: Vocabulary) -> Line:
    return order.Defend(None, read_plan(f"{verb} {_parts('guests', text)[0]}", words))


class Verb(NamedTuple):
    read: Callable[[str, Vocabulary], Line]
    shape: str


VERBS = {
    "research": Verb(
        lambda text, _: order.Research(read_count(_parts(rf"({NUMBER})(?: dice| die)?", text)[1])),
        "research N dice",
    ),
    "buy": Verb(lambda text, words: order.Buy(read_units(text, words)), "buy UNITS"),
    "repair": Verb(_repair, "repair N in SPACE"),
    "move": Verb(lambda *line: _journey(order.Move, *line), "move UNITS from SPACE [via SPACE] to SPACE"),
    "load": Verb(_load, "load UNITS from LAND to ZONE [onto POWER transport]"),
    "unload": Verb(lambda *line: _journey(order.Unload, *line), "unload UNITS from ZONE to LAND"),
    "land": Verb(lambda *line: _units_in(order.Land, *line), "land UNITS in SPACE"),
    "raid": Verb(lambda *line: _journey(order.Raid, *line), "raid UNITS from SPACE to SPACE"),
    "escort": Verb(lambda *line: _journey(order.Escort, *line), "escort UNITS from SPACE to SPACE"),
    "bombard": Verb(lambda *line: _journey(order.Bombard, *line), "bombard UNITS from ZONE to LAND"),
    "rocket": Verb(_rocket, "rocket from SPACE to SPACE"),
    "attack": Verb(lambda text, words: order.Attack(words.spaces.read(text)), "attack SPACE"),
    "ignore": Verb(lambda text, words: order.Ignore(words.spaces.read(text)), "ignore ZONE"),
    "declare": Verb(
        lambda text, _: order.Declare(_parts("unrestricted submarine warfare", text)[0].lower()),
        "declare unrestricted submarine warfare",
    ),
    "place": Verb(lambda *line: _units_in(order.Place, *line), "place UNITS in SPACE"),
    "hold": Verb(lambda text, words: order.Hold(read_units(text, words)), "hold UNITS"),
    "in": Verb(_plan, "in SPACE: CLAUSES"),
    "defending": Verb(_defend, "defending SPACE: CLAUSES"),
    "refuse": Verb(lambda *line: _guests("refuse", *line), "refuse guests"),
    "accept": Verb(lambda *line: _guests("accept", *line), "accept guests"),
}
_MARKERS = ("combat", "noncombat", "done", "roll")
_SYNONYMS = {"purchase": "buy", "offload": "unload", "mobilize": "place", "mobilise": "place", "fly": "move"}


def _first_word(text: str) -> tuple[str, str]:
    word, rest = _parts(r"([a-z]*):? ?(.*)", text).groups()
    return _SYNONYMS.get(word.lower(), word.lower()), rest


def opens_an_order(word: str) -> bool:
    return _SYNONYMS.get(word, word) in VERBS


def read_orders(text: str, words: Vocabulary) -> list[Line]:
    """More than one only for a list of rules, or a purchase that the player has added up part by part."""
    verb, rest = _first_word(text)
    if any(form.shape == f"{verb} {{rule}}" for _, form in words.order_forms):
        each = (fill_in(f"{verb} {name}", words.order_forms, words) for name in _rules_in(rest, words))
        if specials := [order.Special(*filled) for filled in each if filled]:
            return [*specials]
    if filled := fill_in(text, words.order_forms, words):
        return [order.Special(*filled)]
    if verb != "buy":
        return [read_order(text, words)]
    parts = own_sums(rest)
    return [
        order.Buy(read_units(units, words) if units or not at else (), own) for at, (units, own) in enumerate(parts)
    ]


def _rules_in(text: str, words: Vocabulary) -> Iterator[str]:
    """The names in a list. Some have an "and" or a comma of their own, so the longest that is known goes first."""
    parts = re.split(r"(?i)(,? and |, ?)", text)
    while parts:
        known = (end for end in range(min(len(parts), _LONGEST_RULE), 0, -2) if words.rules.find("".join(parts[:end])))
        end = next(known, 1)
        yield "".join(parts[:end])
        del parts[: end + 1]


def read_order(text: str, words: Vocabulary) -> Line:
    verb, rest = _first_word(text)
    try:
        return VERBS[verb].read(rest, words) if verb in VERBS else _bare_move(text, words)
    except Malformed:
        if shapes := shapes_like(text, words.order_forms):
            raise Refusal(f"This order is written {shapes}.") from None
        if verb in VERBS:
            raise Refusal(f'This order is written "{VERBS[verb].shape}".') from None
        raise Refusal(_not_an_order(verb, text, words)) from None


def _bare_move(text: str, words: Vocabulary) -> Line:
    verb, _ = _first_word(text)
    if shapes_like(text, words.order_forms):
        raise Malformed
    counts = re.match(rf"(?i)(all|up|everything|(un)?damaged|{NUMBER})\b", text)
    if verb and not (counts or words.units.exact(verb.removesuffix("x"))) and _nearest_verb(verb):
        raise Malformed
    return _journey(order.Move, text, words)


def _nearest_verb(word: str, likeness: int = 65) -> str | None:
    from rapidfuzz import fuzz, process  # slow to import, and needed only after a slip

    known = [*VERBS, *_MARKERS, "otherwise"]
    found = process.extractOne(word, known, scorer=fuzz.ratio, score_cutoff=likeness)
    return found[0] if found else None


def _not_an_order(verb: str, text: str, words: Vocabulary) -> str:
    if verb in _MARKERS:
        return f'"{verb}" stands on a line of its own.'
    place, _, clauses = text.partition(": ")
    if re.match(FIRST_WORD, clauses, re.I) and (space := words.spaces.find(place)):
        return f'A plan starts "in {space}:" for your attack, or "defending {space}:" for a standing order.'
    if len(verb) > 2 and not words.units.exact(verb) and (nearest := _nearest_verb(verb)) and nearest != verb:
        return f'No order starts with {quoted(verb)}. Did you mean "{nearest}"?'
    if "->" in text:
        return 'The short form of a move is "UNITS: SPACE -> SPACE".'
    if has_counted_unit(text, words):
        return f'This does not say what the units do. Start with "buy" or "place", or write "{VERBS["move"].shape}".'
    return 'This is not an order. To keep it as a comment, start it with "#".'


def read_condition(text: str, line: int, words: Vocabulary) -> order.Condition:
    """What stands between `if` and the colon."""
    negated = re.match(r"(?i)not ", text)
    text = text[4:] if negated else text
    if found := re.fullmatch(r"(?i)captured (.+)", text):
        return order.Condition(line, "captured", words.spaces.read(found[1]), not negated)
    if found := re.fullmatch(r"(?i)cleared (.+)", text):
        return order.Condition(line, "cleared", words.spaces.read(found[1]), not negated)
    if found := re.fullmatch(r"(?i)friendly (.+)", text):
        return order.Condition(line, "friendly", words.spaces.read(found[1]), not negated)
    if found := re.fullmatch(r"(?i)(?:at least )?(.+?) in (.+)", text):
        units = read_units(found[1], words)
        if not any(pick.is_open for pick in units):
            return order.Condition(line, "units", words.spaces.read(found[2]), not negated, units)
    raise Refusal(
        'A condition is "if captured SPACE:", "if cleared SPACE:", "if friendly SPACE:" or '
        '"if N UNITS in SPACE:", each with or without "not".'
    )


def looks_like_order(text: str, words: Vocabulary) -> bool:
    """Whether a line that cannot be read was meant as an order, and so must not be skipped as prose."""
    if "->" in text or has_counted_unit(text, words):
        return True
    written = _LIST_MARK.sub("", text[:MAX_LINE_LENGTH])
    text = bare(written)
    verb, rest = _first_word(text)
    if _PLAN_OR_CONDITION.search(text):
        return True
    if (verb in VERBS and verb not in _COMMON_WORDS) or any(form.opens(text) for _, form in words.order_forms):
        return not is_chat(_first_word(written)[1], words)
    names_a_unit = any(map(words.units.exact, re.findall(r"\w+", text)[:3]))
    if (names_a_unit or not verb) and re.search(r"(?i) from .+ to ", text):
        return True
    if names_a_unit:
        return bool(_nearest_verb(verb) or re.match(FIRST_WORD, verb))
    return _has_mistyped_verb(verb, rest, words)


def _has_mistyped_verb(verb: str, rest: str, words: Vocabulary) -> bool:
    if rest[:1].isdigit() and verb not in _COMMON_WORDS:
        return _nearest_verb(verb) is not None
    if not (nearest := _nearest_verb(verb, _VERY_LIKE)):
        return False
    if nearest.endswith("combat"):  # a lost heading would change what the moves below it mean
        return len(rest.split()) < 2
    return rest.lower() == "guests" or bool(words.spaces.find(rest.partition(":")[0]))
