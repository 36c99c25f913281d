"""The clauses of a battle plan or standing order."""

import re
from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.limits import MAX_COUNT
from adjudicator.orders.names import Vocabulary
from adjudicator.orders.plans import Dive, Loss, Plan, Reaction, Retreat, Trigger
from adjudicator.orders.specials import fill_in, shapes_like
from adjudicator.orders.text import NUMBER, read_count
from adjudicator.orders.unit_lists import read_kind, unmarked_items
from adjudicator.wording import quoted

Match = re.Match[str]

_LIST = re.compile(r"[,/]|->|>|\bthen\b|\band\b|\bor\b", re.I)
FIRST_WORD = r"(?:lose|keep|retreat|submerge|withdraw|never|intercept|land (?:fighter|ftr)s?|claim|fight|ask)\b"
_BETWEEN_CLAUSES = re.compile(rf";|(?:[,.]|,? and|,? then) (?={FIRST_WORD}|target\b)", re.I)
_LOSS = re.compile(
    rf"(?:all |(?P<count>{NUMBER}) ?(?:x ?)?)?(?:(?P<came>seaborne|overland) )?"
    r"(?P<name>.+?)(?P<hit> hits?)?(?: ?x ?(?P<times>[0-9]+))?(?: first)?",
    re.I,
)
_FEWER = rf"(?:if |when )?({NUMBER}) or (?:fewer|less)"
_LEFT = "(?: (?:are )?left| remain)?"
_TRIGGERS: dict[Literal["round", "odds", "units", "land units", "defenders"], str] = {
    "round": rf"after (?:round ({NUMBER})|({NUMBER}) rounds?)",
    "odds": r"(?:if |when )?(?:the )?odds (?:are |fall |drop )?(?:below|under|<) ?([0-9]{1,9}(?:[.,][0-9]+)?)"
    r" ?(?:%|per ?cent)?",
    "units": rf"{_FEWER} units?{_LEFT}",
    "land units": rf"{_FEWER} land units?{_LEFT}",
    "defenders": rf"{_FEWER} defenders?{_LEFT}",
}


def _entries(text: str, vocabulary: Vocabulary) -> tuple[Loss, ...]:
    items = [item for part in _LIST.split(vocabulary.unnumbered(text)) for item in unmarked_items(part)]
    return tuple(_loss(name, vocabulary) for item in items for name in _bare_names(item, vocabulary))


def _lose(clause: Match, vocabulary: Vocabulary) -> Plan:
    if not (losses := _entries(clause[1], vocabulary)):
        raise Refusal("The order of loss names no unit.", "lose infantry, artillery, tank")
    return Plan(lose=losses)


def _target(clause: Match, vocabulary: Vocabulary) -> Plan:
    targets = _entries(clause[1], vocabulary)
    if not targets or any(entry.free_hit for entry in targets):
        raise Refusal("Targets are the enemy's units, in the order in which to hit them.", "target carrier, transport")
    return Plan(target=targets)


def _bare_names(item: str, vocabulary: Vocabulary) -> list[str]:
    """`inf art tank` is three entries, but `antiaircraft artillery` is one."""
    is_list = not vocabulary.units.exact(item) and all(map(vocabulary.units.exact, item.split()))
    return item.split() if is_list else [item]


def _loss(item: str, vocabulary: Vocabulary) -> Loss:
    entry = _LOSS.fullmatch(item)
    if not entry or (entry["count"] and entry["times"]):
        raise Refusal(f'{quoted(item)} is not an entry in an order of loss, such as "2 infantry".')
    number, came = entry["count"] or entry["times"], (entry["came"] or "").lower()
    unit, tokens = read_kind(entry["name"], vocabulary)
    return Loss(
        unit=unit,
        tokens=tokens,
        count=read_count(number) if number else None,
        came="seaborne" if came == "seaborne" else "overland" if came else None,
        free_hit=bool(entry["hit"]),
    )


def _trigger(text: str) -> Trigger:
    for test, pattern in _TRIGGERS.items():
        if found := re.fullmatch(pattern, text.strip(" ,"), re.I):
            written = found[found.lastindex or 1]
            number = round(float(written.replace(",", ".")), 3) if test == "odds" else read_count(written)
            if test == "odds" and (number > 100 or (0 < number < 1 and text[-1].isdigit())):
                raise Refusal("Odds are a percentage from 0 to 100.", "retreat if odds below 30%")
            if test == "round" and not number:
                raise Refusal("The first chance to retreat is after round 1.", "retreat after round 1")
            return Trigger(test, number)
    raise Refusal(
        f'{quoted(text)} is not a reason to retreat. The reasons are "after round 2", "if odds below 30%", '
        '"if 2 or fewer units", "if 2 or fewer land units" and "if 2 or fewer defenders".'
    )


def _retreat(clause: Match, vocabulary: Vocabulary) -> Plan:
    place = clause["to"] or clause["to_last"]
    to = vocabulary.spaces.read(place) if place else None
    if not clause["when"]:
        raise Refusal("This does not say when to retreat.", f"retreat{f' to {to}' if to else ''} after round 1")
    reasons = re.split(r"(?i) or (?!fewer|less)", clause["when"])
    return Plan(retreat=Retreat(tuple(map(_trigger, reasons)), to))


def _dive(clause: Match, vocabulary: Vocabulary) -> Plan:
    dive = Dive(
        count=read_count(clause["count"]) if clause["count"] else None,
        after_round=read_count(clause["round"] or "0"),
        to=vocabulary.spaces.read(clause["to"]) if clause["to"] else None,
    )
    if clause["verb"].lower() == "withdraw":
        return Plan(withdraw=dive if dive.count != 0 else Dive(0))
    if dive.to:
        raise Refusal("Submarines submerge where they are.", "submerge")
    return Plan(submerge=dive if dive.count != 0 else Dive(0))


def _land(clause: Match, vocabulary: Vocabulary) -> Plan:
    names = [name for name in _LIST.split(clause[1]) if name.strip()]
    return Plan(land=tuple(map(vocabulary.spaces.read, names or [""])))


_CLAUSES: dict[str, Callable[[Match, Vocabulary], Plan]] = {
    r"lose:? (.+)": _lose,
    r"target:? (.+)": _target,
    rf"keep ({NUMBER}) land units?": lambda clause, _: Plan(keep=read_count(clause[1])),
    r"retreat(?: to (?P<to>.+?))?(?: (?P<when>(?:after|if|when) .+?))?(?(to)|(?: to (?P<to_last>.+))?)": _retreat,
    r"never retreat|no retreat|fight(?: on| to the (?:end|death))?": lambda *_: Plan(retreat=Retreat(())),
    rf"(?P<verb>submerge|withdraw)(?: all| (?P<count>{NUMBER}))?(?: subs?| submarines?)?"
    rf"(?: to (?P<to>.+?))?(?: after round (?P<round>{NUMBER}))?": _dive,
    r"never submerge": lambda *_: Plan(submerge=Dive(0)),
    r"never withdraw": lambda *_: Plan(withdraw=Dive(0)),
    rf"intercept(?: with (?:all|(?:up to )?({NUMBER}))(?: ?(?:fighter|ftr)s?)?)?": lambda clause, _: Plan(
        intercept=read_count(clause[1]) if clause[1] else MAX_COUNT
    ),
    r"never intercept": lambda *_: Plan(intercept=0),
    r"land (?:(?:fighter|ftr)s? )?(?:in|on|at) (.+)": _land,
    r"claim for (.+)": lambda clause, vocabulary: Plan(claim=vocabulary.powers.read(clause[1])),
    r"(refuse|accept) guests": lambda clause, _: Plan(guests=clause[1].lower() == "accept"),
    r"ask(?: me)?( once)?": lambda clause, _: Plan(ask="once" if clause[1] else "always"),
    r"never ask": lambda *_: Plan(ask="never"),
}


def read_plan(text: str, vocabulary: Vocabulary) -> Plan:
    plan = Plan()
    for part in filter(None, (part.strip(" .,") for part in _BETWEEN_CLAUSES.split(text))):
        plan = combined(plan, _read_clause(part, vocabulary))
    if not plan.clauses():
        raise Refusal('The plan is missing. After the colon, write clauses such as "lose infantry, tank".')
    return plan


def read_answer(text: str, vocabulary: Vocabulary) -> Plan:
    """The answer to a question is a clause, in which a retreat needs no reason. `default` is an empty plan."""
    text = re.sub(r"(?i)^in [^:]+: ?", "", text)
    if text.lower() == "default":
        return Plan()
    if re.match(r"(?i)retreat\b(?!.* (?:after|if|when) )", text):
        text += " after round 1"
    return read_plan(text, vocabulary)


def _reaction(text: str, vocabulary: Vocabulary) -> Reaction | None:
    for name, form in vocabulary.clause_forms:
        if text.lower() == f"never {form.opening}":
            return Reaction(name, None, text.lower())
    filled = fill_in(text, vocabulary.clause_forms, vocabulary)
    return Reaction(*filled) if filled else None


def _read_clause(text: str, vocabulary: Vocabulary) -> Plan:
    if reaction := _reaction(text, vocabulary):
        return Plan(reactions=(reaction,))
    for pattern, read in _CLAUSES.items():
        if clause := re.fullmatch(pattern, text, re.I):
            return read(clause, vocabulary)
    if shapes := shapes_like(text, vocabulary.clause_forms):
        raise Refusal(f"This clause is written {shapes}.")
    raise Refusal(
        f'{quoted(text)} is not a clause of a plan. Clauses are joined by ";", and read like '
        '"lose infantry, tank", "keep 1 land unit", "retreat to Russia after round 2" or "submerge".'
    )


def combined(earlier: Plan, later: Plan) -> Plan:
    """Two plans written together for one battle. Reasons to retreat add up; other clauses must agree."""
    first, second = earlier.retreat, later.retreat
    if first and second and first.when and second.when and len({first.to, second.to} - {None}) < 2:
        later = replace(later, retreat=Retreat(first.when + second.when, first.to or second.to))
        earlier = replace(earlier, retreat=None)
    for name, clause in later.by_name().items():
        if _meaning(earlier.by_name().get(name, clause)) != _meaning(clause):
            raise Refusal(f'There are two different "{name}" clauses for the same battle. Keep one.')
    return later.over(earlier)


def _meaning(clause: object) -> object:
    """A rule may give one clause several wordings."""
    return clause.terms if isinstance(clause, Reaction) else clause
