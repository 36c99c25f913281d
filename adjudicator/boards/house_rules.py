"""A club's house rules: TOML in the form of an edition's own rule files."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from adjudicator.boards.findings import Findings, Hopeless, Line
from adjudicator.boards.tables import unknown
from adjudicator.boards.toml import Lines, Path, read_toml
from adjudicator.edition import Edition
from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.exchange import read_position, write_position
from adjudicator.limits import MAX_HOUSE_RULES
from adjudicator.opening import opening
from adjudicator.rulebook.binding import bound_to
from adjudicator.rulebook.checking import faults_in
from adjudicator.rulebook.reading import Faulty, Reading, read_rules
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import quoted, sentence, series

_DEEPEST = 20
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f]")
_PLAINLY = {
    r" - at `\$[^`]*`": "",
    r"Object contains unknown field `(.*)`": r'there is no key "\1" here',
    r"Object missing required field `(.*)`": r"\1 is missing",
    r"Invalid enum value '(.*)'": r'"\1" is not one of the choices',
    r"Expected `(\w+)(?: \| null)?`, got `(\w+)`": r"`\1` is needed, not `\2`",
    "`int`": "a whole number",
    "`float`": "a fraction",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
}


def read_house_rules(text: str, edition: Edition, findings: Findings) -> dict[str, Any]:
    """The tables are empty if `findings` gains an error. Raises Unusable if there are too many."""
    tables: dict[str, Any] = {}
    with suppress(Hopeless):
        tables, lines = read_toml(text, findings)
        if len(tables) > MAX_HOUSE_RULES:
            raise Unusable(f"This file has more than the limit of {MAX_HOUSE_RULES:,} rules.")
        _Checker(tables, lines, edition, findings).check()
    return {} if findings.errors else tables


class _Checker:
    def __init__(self, tables: Mapping[str, Any], lines: Lines, edition: Edition, findings: Findings) -> None:
        self._tables, self._lines, self._edition, self._findings = tables, lines, edition, findings
        self._own = edition.rulebook.rules if edition.rulebook else {}
        self._models = {**(edition.rulebook.tables if edition.rulebook else {}), **tables}

    def check(self) -> None:
        if not self._tables:
            raise self._findings.give_up(None, "This file has no rules.")
        self._check_values()
        self._check_repeals()
        written = [rule_id for rule_id in self._tables if rule_id != "repeal"]
        self._check_names([reading for rule_id in written if (reading := self._read(rule_id))])
        if not self._findings.errors:
            try:
                edition = edition_named(self._edition.name).customised(self._edition.custom.get("board"), self._tables)
                _try_out(edition)
            except Unusable as error:
                self._findings.error(None, f"No game can start with these rules. {error}")

    def _check_values(self) -> None:
        """They must survive being stored as JSON."""
        for path, value in _walk(self._tables, ()):
            if len(path) > _DEEPEST:
                raise self._findings.give_up(self._lines.of(*path), "This is nested too deeply.")
            if _CONTROL.search(f"{path[-1]}{value if isinstance(value, str) else ''}"):
                raise self._findings.give_up(self._lines.of(*path), "This holds a control character.")

    def _check_repeals(self) -> None:
        repealed = self._tables.get("repeal", [])
        if not isinstance(repealed, list):
            self._findings.error(self._lines.of("repeal"), 'This is a list of ids, as in repeal = ["unit-cavalry"].')
            return
        for index, rule_id in enumerate(map(str, repealed)):
            if rule_id not in self._own:
                message = unknown("rule", rule_id, self._own, '"adjudicator rules" lists those that can be repealed.')
                self._findings.error(self._lines.of("repeal", index), message)

    def _read(self, rule_id: str) -> Reading | None:
        table = self._tables[rule_id]
        if not isinstance(table, dict):
            self._findings.error(self._lines.of(rule_id), f"{quoted(rule_id)} must stand under a rule's [heading].")
            return None
        if "repeal" in table:
            self._findings.error(self._lines.of(rule_id, "repeal"), "repeal must stand above the first rule.")
            return None
        try:
            return read_rules({rule_id: table}, self._models)[0]
        except Faulty as whole:
            # A reader stops at its first fault, and does not say where that is. So each part is read alone.
            faults = [(path, fault) for path, part in _parts(table) if (fault := self._fault_in(rule_id, part))]
            for path, fault in faults or [((), whole.fault)]:
                self._error((rule_id, *path), fault)
            return None

    def _fault_in(self, rule_id: str, part: dict[str, Any]) -> str | None:
        try:
            read_rules({rule_id: part}, self._models)
        except Faulty as error:
            return error.fault
        return None

    def _check_names(self, readings: list[Reading]) -> None:
        rules = {**self._own, **{reading.rule.id: reading.rule for reading in readings}}
        own = self._edition.rulebook.tables if self._edition.rulebook else {}
        bound = bound_to(self._edition.plain or self._edition, rules.values(), own, self._edition.board, b"")
        assert bound.rulebook
        takes_land = any(unit.can(Ability.CAPTURES) for unit in self._edition.units.values())
        for reading in readings:
            rule_id, line = reading.rule.id, self._lines.of(reading.rule.id)
            for fault in faults_in(reading, bound):
                self._error((rule_id,), fault)
            if rule_id in self._own:
                self._findings.warn(line, f"{quoted(rule_id)} replaces the edition's rule of that id.")
            for kind, unit in reading.rule.units.items():
                if unit.domain == "land" and unit.attack and takes_land and not unit.can(Ability.CAPTURES):
                    advice = 'If it should, add abilities = ["captures"].'
                    self._findings.warn(line, f"The unit {quoted(kind)} cannot take a territory. {advice}")
            if missing := bound.rulebook.missing.get(rule_id):
                self._findings.warn(line, f"{quoted(rule_id)} is switched off: the board lacks {series(missing)}.")

    def _error(self, scope: Path, fault: str) -> None:
        plain = fault
        for technical, wording in _PLAINLY.items():
            plain = re.sub(technical, wording, plain)
        self._findings.error(self._line(scope, fault), sentence(f"In the rule {quoted(str(scope[0]))}: {plain}"))

    def _line(self, scope: Path, fault: str) -> Line:
        """That of the key or the text which the fault quotes, or else of the key where it was met."""
        part: Any = self._tables
        for key in scope:
            part = part[key]
        found = list(_walk(part, scope))
        quotes = re.findall(r'"([^"]+)"', fault.partition(". ")[0])[::-1] + re.findall(r"field `(.+?)`", fault)
        for culprit in (*quotes, *re.findall(r"\.([\w-]+)`$", fault)):
            for path, value in found:
                if culprit == path[-1] or (isinstance(value, str) and path[-1] != "text" and _says(value, culprit)):
                    return self._lines.of(*path)
        return self._lines.of(*scope)


def _try_out(edition: Edition) -> None:
    """Raises Unusable if a turn lacks a phase, or a side has no turn."""
    start = read_position(write_position(opening(edition)))
    own = edition_named(edition.name).procedure
    if gone := [name for name in own.phase_names if name not in edition.procedure.phase_names]:
        raise Unusable(f"A turn cannot do without {series(dict.fromkeys(gone))}.")
    turn, order_of_play = Turn.at(start), edition.procedure.order_of_play
    playing = filter(turn.rules.in_the_war, order_of_play(turn) if order_of_play else edition.powers)
    if idle := {*edition.sides} - {turn.rules.side(power) for power in playing}:
        raise Unusable(f"The order of play has no turn for the {series(sorted(idle))}.")


def _says(value: str, culprit: str) -> bool:
    return culprit in (term.strip().removeprefix("not ") for term in value.split("&"))


def _parts(table: dict[str, Any]) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Rules that each have one key of this rule, or one of its effects, orders, units or tokens."""
    for key, value in table.items():
        if isinstance(value, list) and value:
            yield from (((key, index), {key: [item]}) for index, item in enumerate(value))
        elif isinstance(value, dict) and value:
            yield from (((key, name), {key: {name: item}}) for name, item in value.items())
        else:
            yield (key,), {key: value}


def _walk(value: object, path: Path) -> Iterator[tuple[Path, object]]:
    inside = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, inner in inside:
        yield (*path, key), inner
        yield from _walk(inner, (*path, key))
