"""A board in the editions' own format."""

import difflib
from collections.abc import Collection, Mapping
from typing import Any

import msgspec

from adjudicator.boards.draft import FACTS, Draft, Entry, Fact, Force, Goal, Mention
from adjudicator.boards.findings import Findings
from adjudicator.boards.toml import Lines, Path
from adjudicator.wording import quoted, series

TABLES = ("spaces", "canals", "regions", "straits", "victory")
_FORMS = {
    bool: "true or false",
    int: "a whole number",
    dict: "a table",
    list: "a list",
    list[str]: "a list of names in quotation marks",
}


def unknown(noun: str, name: str, known: Collection[str], otherwise: str = "") -> str:
    nearest = difflib.get_close_matches(name.lower()[:60], known, 1)
    advice = f"Did you mean {nearest[0]}?" if nearest else otherwise or f"Use {series(known, 'or')}."
    return f"There is no {noun} {quoted(name)}. {advice}"


class TableReader:
    def __init__(self, lines: Lines, findings: Findings) -> None:
        self._lines, self._findings = lines, findings

    def read(self, data: object) -> Draft:
        draft, tables = Draft(), self._table(data, (), TABLES)
        for name, row in self._table(tables.get("spaces", {}), ("spaces",)).items():
            self._space(draft.add(name, self._lines.of("spaces", name)), row)
        for index, row in enumerate(self._as(list, tables.get("canals", []), ("canals",)) or ()):
            self._canal(draft, row, ("canals", index))
        for name, spaces in self._table(tables.get("regions", {}), ("regions",)).items():
            draft.regions[name] = self._names(spaces, ("regions", name))
        for index, pair in enumerate(self._as(list, tables.get("straits", []), ("straits",)) or ()):
            if len(shores := self._names(pair, ("straits", index))) == 2:
                draft.straits.append((shores[0], shores[1]))
            else:
                self._findings.error(self._lines.of("straits", index), 'A strait is two names: ["Spain", "Morocco"].')
        for index, row in enumerate(self._as(list, tables.get("victory", []), ("victory",)) or ()):
            draft.victory.append(self._goal(row, ("victory", index)))
        return draft

    def _space(self, entry: Entry, data: object) -> None:
        path = "spaces", entry.name
        row = self._table(data, path, (*FACTS, "neighbours", "aliases", "setup"))
        entry.neighbours = self._names(row.get("neighbours", []), (*path, "neighbours"))
        entry.aliases = self._names(row.get("aliases", []), (*path, "aliases"))
        for name, shape in FACTS.items():
            if name in row and (value := self._as(shape, row[name], (*path, name))):
                entry.facts[name] = Fact(value, self._lines.of(*path, name))
        for power, units in self._table(row.get("setup", {}), (*path, "setup")).items():
            for unit, number in self._table(units, (*path, "setup", power)).items():
                where = *path, "setup", power, unit
                if number := self._as(int, number, where):
                    entry.forces.append(Force(power, unit, number, self._lines.of(*where)))

    def _canal(self, draft: Draft, data: object, path: Path) -> None:
        row, line = self._table(data, path, ("name", "joins", "needs")), self._lines.of(*path)
        canal = draft.canal(self._as(str, row.get("name", ""), (*path, "name")) or "", line)
        if canal.joins:
            self._findings.error(line, f"There is already a canal called {quoted(canal.name)}.")
        canal.joins = self._names(row.get("joins", []), (*path, "joins"))
        canal.needs = self._names(row.get("needs", []), (*path, "needs"))

    def _goal(self, data: object, path: Path) -> Goal:
        row = self._table(data, path, ("side", "cities", "all-of", "one-of"))
        return Goal(
            self._as(str, row.get("side", ""), (*path, "side")) or "",
            self._lines.of(*path),
            self._as(int, row.get("cities", 0), (*path, "cities")) or 0,
            *(self._names(row.get(key, []), (*path, key)) for key in ("all-of", "one-of")),
        )

    def _table(self, data: object, path: Path, keys: Collection[str] = ()) -> Mapping[str, Any]:
        table: dict[str, Any] = self._as(dict, data, path) or {}
        for key in table:
            if keys and key not in keys:
                misplaced = f"{key} must stand above the first table." if key in TABLES else ""
                self._findings.error(self._lines.of(*path, key), misplaced or unknown("key", key, keys))
        return table

    def _names(self, data: object, path: Path) -> list[Mention]:
        names = self._as(list[str], data, path) or ()
        return [Mention(name, self._lines.of(*path, index)) for index, name in enumerate(names)]

    def _as(self, shape: Any, value: object, path: Path) -> Any:
        try:
            return msgspec.convert(value, shape)
        except msgspec.ValidationError:
            what = quoted(".".join(key for key in path if isinstance(key, str)), 120)
            form = _FORMS.get(shape, "a name in quotation marks")
            self._findings.error(self._lines.of(*path), f"{what} must be {form}.")
            return None
