"""Which effects are in force: the questions that the engine puts to the rules."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeVar, Unpack, cast

from adjudicator.errors import Refusal
from adjudicator.marks import Mark, Span
from adjudicator.names import Power
from adjudicator.rulebook.book import Entry, Rulebook
from adjudicator.rulebook.mechanism import Action, Adjustment, Mechanism
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Facts, Scene
from adjudicator.rules import Rules
from adjudicator.turn import Turn
from adjudicator.units import UnitType

M = TypeVar("M", bound=Mechanism)


Kinds = type[Mechanism] | tuple[type[Mechanism], ...]
Shortlist = Sequence[tuple[Entry, Power]]  # each with its holder


def book_of(turn: Turn) -> Rulebook:
    assert turn.edition.rulebook, "only an edition with a rulebook comes here"
    return turn.edition.rulebook


def holders(turn: Turn, rule: Rule, power: Power) -> Sequence[Power]:
    """As far as it concerns this power."""
    return turn.rules.holders.get(rule.id, (power,))


def holds(turn: Turn, power: Power, rule_id: str) -> bool:
    return power in turn.rules.holders.get(rule_id, ())


def applying(
    turn: Turn, entries: Iterable[Entry], power: Power, **facts: Unpack[Facts]
) -> Iterator[tuple[Mechanism, Scene]]:
    """Each one's holders are looked up only when its time comes, since an action may change them."""
    held = (
        (entry, holder)
        for entry in entries
        for holder in ((power,) if entry.token else turn.rules.holders.get(entry.rule.id, (power,)))
    )
    return binding(turn, held, power, **facts)


def _bears(token: str, facts: Facts) -> bool:
    unit = facts.get("unit")
    return token in unit.tokens if unit else any(token in piece.tokens for piece in facts.get("pieces", ()))


@lru_cache(maxsize=32)
def _shortlists(rules: Rules) -> dict[tuple[Kinds, Power, UnitType | None], Shortlist]:
    return {}


def shortlist(turn: Turn, kinds: Kinds, power: Power, unit: UnitType | None = None) -> Shortlist:
    """The effects that could bind this power, and any such unit, for as long as the rules in force last."""
    known, key = _shortlists(turn.rules), (kinds, power, unit)
    if key not in known:
        known[key] = _for_unit(shortlist(turn, kinds, power), unit) if unit else list(_for_power(turn, kinds, power))
    return known[key]


def _for_power(turn: Turn, kinds: Kinds, power: Power) -> Iterator[tuple[Entry, Power]]:
    for kind in kinds if isinstance(kinds, tuple) else (kinds,):
        for entry in book_of(turn).entries.get(kind, ()):
            for holder in (power,) if entry.token else holders(turn, entry.rule, power):
                whose = entry.effect.whose
                if not whose.is_settled or whose.includes(Scene(turn, entry.rule, holder, power), power):
                    yield entry, holder


def _for_unit(entries: Shortlist, unit: UnitType) -> Shortlist:
    return [
        (entry, holder)
        for entry, holder in entries
        if entry.token in (None, *unit.tokens) and (not entry.effect.units or entry.effect.units.covers(unit))
    ]


def binding(
    turn: Turn, entries: Iterable[tuple[Entry, Power]], power: Power, **facts: Unpack[Facts]
) -> Iterator[tuple[Mechanism, Scene]]:
    for (rule, effect, token), holder in entries:
        if not token or _bears(token, facts):
            scene = Scene(turn, rule, holder, power, **facts)
            if effect.applies(scene) and (token or rule.holds(scene)):
                yield effect, scene


def in_force(
    turn: Turn, mechanism: type[M], power: Power | None = None, **facts: Unpack[Facts]
) -> Iterator[tuple[M, Scene]]:
    """The effects of this kind that bind a power, by default the one to play, in the order of the rules."""
    power = power or turn.power
    entries = shortlist(turn, mechanism, power, facts.get("unit"))
    return cast("Iterator[tuple[M, Scene]]", binding(turn, entries, power, **facts) if entries else iter(()))


def first(turn: Turn, mechanism: type[M], power: Power | None = None, **facts: Unpack[Facts]) -> tuple[M, Scene] | None:
    return next(in_force(turn, mechanism, power, **facts), None)


def adjusted(
    turn: Turn, mechanism: type[Adjustment], value: int, power: Power | None = None, **facts: Unpack[Facts]
) -> int:
    for effect, _ in in_force(turn, mechanism, power, **facts):
        value = effect.adjust(value)
    return value


def happen(turn: Turn, moment: str, power: Power | None = None, **facts: Unpack[Facts]) -> None:
    """Carry out the actions of this moment, whose subject is by default the power to play."""
    carry_out(turn, book_of(turn).entries.get(moment, ()), power or turn.power, **facts)


def carry_out(turn: Turn, entries: Iterable[Entry], power: Power, **facts: Unpack[Facts]) -> None:
    for effect, scene in applying(turn, entries, power, **facts):
        assert isinstance(effect, Action)
        if not is_spent(scene, effect.use, effect.limit):
            spend(scene, effect.use, effect.limit, effect.per)
            try:
                effect.perform(scene)
            except Refusal as refusal:  # and here there is no order to refuse
                scene.note(f"nothing came of it. {refusal}")


def is_spent(scene: Scene, use: str, limit: int | None) -> bool:
    """Uses are counted by marks that bear the rule's id."""
    return limit is not None and scene.turn.marks.total(scene.rule.id, scene.holder, text=use) >= limit


def spend(scene: Scene, use: str, limit: int | None, per: Span) -> None:
    if limit is not None:
        scene.turn.marks.add(Mark(scene.rule.id, scene.holder, text=use, lasts=per))
