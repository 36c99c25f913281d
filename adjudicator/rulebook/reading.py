"""From the tables of a file to rules, with each fault put to its rule."""

import pkgutil
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from typing import Any, get_type_hints

import msgspec

from adjudicator.errors import Unusable
from adjudicator.orders.forms import Form, OtherForm, form_of
from adjudicator.rulebook import conditions, mechanisms
from adjudicator.rulebook.condition import CONDITIONS, Condition, Tests
from adjudicator.rulebook.mechanism import MECHANISMS, Effects, Mechanism
from adjudicator.rulebook.rule import Offer, Rule
from adjudicator.rulebook.selectors import Selector
from adjudicator.wording import quoted, sentence, series

for package in (conditions, mechanisms):
    for module in pkgutil.iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")

_INHERITED = ("text", "when", "unless", "effects", "orders", "clauses", "values")


class Faulty(Unusable):
    def __init__(self, rule: str, fault: str) -> None:
        super().__init__(sentence(f"In the rule {quoted(rule)}: {fault}"))
        self.rule, self.fault = rule, fault


@dataclass
class Reading:
    """A rule, and all that it names, which can be checked only once every rule is read."""

    rule: Rule = field(init=False)
    table: dict[str, Any] = field(init=False)  # as it was written, with what it is `like`
    tests: list[tuple[str, Any]] = field(default_factory=list)
    selectors: list[Selector[Any]] = field(default_factory=list)
    mechanisms: list[Mechanism] = field(default_factory=list)

    def convert(self, data: object, shape: Any) -> Any:
        return msgspec.convert(data, shape, dec_hook=self._decode)

    def _decode(self, shape: type, data: object) -> object:
        if shape is Form:
            return form_of(self.convert(data, str))
        if shape is OtherForm:
            return OtherForm(self.convert(data, str))
        if shape is Tests:
            return Tests(self._test(name, given) for name, given in self.convert(data, dict[str, Any]).items())
        if shape is Effects:
            return Effects(map(self._mechanism, self.convert(data, list[dict[str, Any]])))
        selector: Selector[Any] = shape(*self.convert([data] if isinstance(data, str) else data, list[str]))
        self.selectors.append(selector)
        return selector

    def _test(self, name: str, given: object) -> tuple[Condition, Any]:
        if name not in CONDITIONS:
            raise Unusable(_no_such("condition", name, CONDITIONS))
        self.tests.append((name, self.convert(given, wanted_by(CONDITIONS[name]))))
        return CONDITIONS[name], self.tests[-1][1]

    def _mechanism(self, table: dict[str, Any]) -> Mechanism:
        does = str(table.get("does", ""))
        if does not in MECHANISMS:
            raise Unusable(_no_such("mechanism", does, MECHANISMS) if does else 'an effect needs "does"')
        effect: Mechanism = self.convert({key: table[key] for key in table if key != "does"}, MECHANISMS[does])
        self.mechanisms.append(effect)
        return effect


def _no_such(noun: str, name: str, known: Iterable[str]) -> str:
    near = series(get_close_matches(name[:50].lower(), known), "or")
    hint = f"It may be a slip for {near}." if near else '"adjudicator rules --mechanisms" lists them.'
    return f"there is no {noun} {quoted(name)}. {hint}"


@cache
def wanted_by(test: Condition) -> Any:
    return list(get_type_hints(test).values())[1]


def read_rules(tables: Mapping[str, Any], models: Mapping[str, Any] | None = None) -> list[Reading]:
    """`models` are the tables of other rules, which these may be `like`."""
    readings, known = [], {**(models or {}), **tables}
    for rule_id, table in tables.items():
        reading = Reading()
        try:
            reading.table = _spelt_out(rule_id, table, known)
            reading.rule = reading.convert(reading.table, Rule)
            if brought := {table["shape"]: table for each in reading.mechanisms for table in each.offers()}:
                offers = reading.convert(list(brought.values()), tuple[Offer, ...])
                reading.rule = msgspec.structs.replace(reading.rule, orders=(*reading.rule.orders, *offers))
        except (msgspec.ValidationError, Unusable, RecursionError) as error:
            raise Faulty(rule_id, str(error)) from None
        readings.append(reading)
    return readings


def _spelt_out(rule_id: str, written: object, tables: Mapping[str, Any]) -> dict[str, Any]:
    table = dict(msgspec.convert(written, dict[str, Any]))
    if (like := msgspec.convert(table.pop("like", None), str | None)) is not None:
        if not isinstance(model := tables.get(like), dict) or "like" in model:
            raise Unusable(f'"like" must name a rule that is written out in full, not {quoted(like)}')
        table = {key: model[key] for key in _INHERITED if key in model} | table
    rows = msgspec.convert(table.get("units", {}), dict[str, dict[str, Any]])
    units = {kind: row | {"name": kind} for kind, row in rows.items()}
    table = {"name": rule_id.replace("-", " ").capitalize()} | table | {"id": rule_id, "units": units}
    return {"orders": [_referral(str(table["name"]))]} | table if table.get("moderator") else table


def _referral(name: str) -> dict[str, Any]:
    """The order by which a player calls on a rule that is left to the moderator."""
    words = " ".join(re.findall(r"\w+", name.lower()))
    return {"shape": f"invoke {words} [in {{space}}]", "phases": ["purchase"], "effects": [{"does": "refer"}]}
