"""What is well formed, and would still do nothing or never stop."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any

from adjudicator.edition import Edition
from adjudicator.editions import edition_named
from adjudicator.names import Kind
from adjudicator.rulebook.mechanism import MECHANISMS, Action, Mechanism
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.reading import Reading
from adjudicator.traits import Trait
from adjudicator.units import Ability, UnitType
from adjudicator.wording import quoted

_IN_BATTLE = (Moment.BATTLE_START, Moment.CYCLE_START, Moment.SHOT_DOWN)
_WORKED_OUT = {"tokens", "disguises", "fights_by", "moves_by", "hold"}
COLUMNS = [each.name for each in fields(UnitType) if each.name not in _WORKED_OUT]


def sense_faults(reading: Reading, edition: Edition) -> Iterator[str]:
    rule = reading.rule
    standing = {*rule.effects, *(effect for token in rule.tokens.values() for effect in token.effects)}
    for effect in reading.mechanisms:
        yield from _placing_faults(effect, effect in standing)
        for name in sorted(getattr(effect, "loses", frozenset()) - {*Ability, *Trait}):
            yield f"there is no ability or trait called {quoted(name)}"
    yield from _nesting_faults(reading.table)
    yield from _blank_faults(reading)
    yield from _mission_faults(reading.table, edition)
    if rule.values and not rule.effects and (rule.when.tests or rule.unless.tests):
        yield '"values" hold whatever "when" and "unless" say. Use a modifier or a price'
    if rule.roll and not rule.power:
        yield '"roll" needs the power in whose table it is'
    for name, given in reading.tests:
        yield from _test_faults(name, given, edition)
    for kind, row in reading.table.get("units", {}).items():
        yield from _row_faults(kind, row, edition)
    for name, token in rule.tokens.items():
        if not re.fullmatch("[a-z][a-z0-9-]*", name):
            yield f"the name of a token is in small letters and hyphens, unlike {quoted(name)}"
        if token.on not in edition.units:
            yield f"there is no unit called {quoted(token.on)}"


def _placing_faults(effect: Mechanism, is_standing: bool) -> Iterator[str]:
    does = quoted(effect.does)
    if not isinstance(effect, Action):
        if not is_standing:
            yield f"{does} is no action, so it goes among the rule's own effects, where it may test a mark"
    elif is_standing and not effect.at:
        yield f'{does} needs "at", to say when it happens'
    elif not is_standing and (effect.at or effect.limit is not None):
        yield f'{does} happens with the order or action that it is part of, so it takes no "at" or "limit"'


def _within(written: object) -> Iterator[Mapping[str, Any]]:
    """The tables of all the effects there."""
    if isinstance(written, Mapping) and str(written.get("does")) in MECHANISMS:
        yield written
    for inner in written.values() if isinstance(written, Mapping) else written if isinstance(written, list) else ():
        yield from _within(inner)


def _nesting_faults(table: Mapping[str, Any]) -> Iterator[str]:
    """What an action cannot do at its moment, or inside another."""
    for outer in _within([table.get("effects"), table.get("tokens")]):
        for inner in _within(outer) if (at := outer.get("at")) else ():
            does, kind = quoted(inner["does"]), MECHANISMS[inner["does"]]
            if issubclass(kind, Action) and kind.blanks is not None:
                yield f"{does} works only as part of a special order"
            if issubclass(kind, Action) and kind.disturbs_battles and at in _IN_BATTLE:
                yield f"{does} cannot happen in the middle of a battle, at {at}"
            if at == Moment.WAR and inner.get("makes") == "peace":
                yield f"{does} cannot make peace at war, since the two could set each other off for ever"
    for outer in _within(table):
        if outer.get("everywhere") and sum(bool(inner.get("everywhere")) for inner in _within(outer)) > 1:
            yield 'one action that happens "everywhere" cannot hold another'


def _missions(table: Mapping[str, Any]) -> set[tuple[str, str]]:
    """Each with its moment, or the shape of its order."""
    uses = [(each.get("at"), each) for each in _within([table.get("effects"), table.get("tokens")])]
    uses += ((order["shape"], order) for order in table.get("orders", ()))
    return {(each["name"], use) for use, part in uses for each in _within(part) if use and each["does"] == "mission"}


def _mission_faults(table: Mapping[str, Any], edition: Edition) -> Iterator[str]:
    """A procedure of the edition counts on being called as the edition's own rules call it."""
    if (wanted := _missions(table)) and edition.rulebook:
        for name, _ in sorted(wanted.difference(*map(_missions, edition.rulebook.tables.values()))):
            yield f"the mission {quoted(name)} needs the same moment or shape as in the edition's own rule"


def _blank_faults(reading: Reading) -> Iterator[str]:
    for offer, written in zip(reading.rule.orders, reading.table.get("orders", ()), strict=False):
        for inner in _within(written):
            for blank in getattr(MECHANISMS[inner["does"]], "blanks", None) or ():
                if blank not in offer.shape.blanks:
                    yield f"{quoted(inner['does'])} needs {{{blank}}} in the shape of its order"


def _test_faults(name: str, given: Any, edition: Edition) -> Iterator[str]:
    rules = edition.rulebook.rules if edition.rulebook else {}
    if name == "has" and given not in rules and given not in edition.effects:
        yield f"there is no rule or technology called {quoted(given)}"
    if name == "stage" and given not in edition.procedure.stages:
        yield f"{edition.title} has no stage {quoted(given)}"
    for option, choice in given.items() if name == "option" else ():
        if str(choice).lower() not in edition.all_options.get(option, ()):
            yield f"{edition.title} has no option {quoted(option)} that can be {str(choice).lower()[:20]}"


def _row_faults(kind: str, row: Mapping[str, Any], edition: Edition) -> Iterator[str]:
    yield from (f"there is no key {quoted(key)} in a unit" for key in row if key not in COLUMNS)
    if not re.fullmatch("[a-z][a-z0-9-]*", kind):
        yield f"the name of a unit is in small letters and hyphens, unlike {quoted(kind)}"
    if not row["cost"] and Trait.LOCKED not in row.get("traits", ()):
        yield f'a unit with no "cost" needs the trait {Trait.LOCKED}'
    own = edition_named(edition.name).units.get(Kind(kind))
    if own and own.domain != row["domain"]:
        yield f'the "domain" of the {kind} must stay {own.domain}'
