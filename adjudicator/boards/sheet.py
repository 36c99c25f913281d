"""A board as a spreadsheet, with one row for each space."""

import re
from collections.abc import Mapping

from adjudicator.boards.cells import rows
from adjudicator.boards.draft import FACTS, Draft, Entry, Fact, Force, Goal, Mention, tidy
from adjudicator.boards.findings import Findings, Line
from adjudicator.boards.tables import unknown
from adjudicator.wording import quoted

_IS_SEA = {"land": False, "territory": False, "": False, "sea": True, "sea zone": True, "water": True}
_FACT_MARKS = {name.replace("_", "-"): name for name in FACTS if name not in ("sea", "value", "owner")}
_MARKS = (*_FACT_MARKS, "alias", "canal", "region", "strait")
_BLANKS = ("", "-", "none", "n/a")
_TOTALS = ("total", "totals", "grand total", "sum")
_NUMBER = re.compile(r"\+?[0-9]{1,9}([.,][0-9]{1,2}|([.,][0-9]+)?[Ee][+-]?[0-9]{1,2})?")  # 1,000 could be a thousand
_FORCE = re.compile(r"([0-9]{1,9})(?: ?[x\u00d7](?= ))? ?([^\W\d].*)|([^\W\d].*?)(?: [x\u00d7] ?([0-9]{1,9}))?")


def read_sheet(text: str, findings: Findings) -> Draft:
    draft = Draft()
    for line, row in rows(text, findings):
        if not (name := tidy(row["space"])):
            findings.error(line, "This row has no name in the column space.")
            continue
        if name.lower().strip(":") in _TOTALS and not _items(row["neighbours"]):
            continue
        if _plain(row["kind"]).lower() == "victory":
            draft.victory.append(_read_goal(name, line, row, findings))
            continue
        entry = draft.add(name, line)
        _read_facts(entry, row, findings)
        entry.neighbours = [Mention(each, line) for each in _items(row["neighbours"])]
        for mark in _items(row["marks"]):
            _read_mark(draft, entry, mark, findings)
        _read_forces(entry, row["units"], findings)
    return draft


def _plain(cell: str) -> str:
    text = tidy(cell).removeprefix("'")  # which tells a spreadsheet that a cell is text
    return "" if text.lower() in _BLANKS else text


def _items(cell: str) -> list[str]:
    return [item for item in map(_plain, re.split("[;,|\n]", cell)) if item]


def _read_value(cell: str, line: Line, findings: Findings) -> int:
    value = _plain(cell)
    number = float(value.replace(",", ".")) if _NUMBER.fullmatch(value) else None
    if value and (number is None or not number.is_integer()):
        findings.error(line, f"A value is a whole number from 0 up, not {quoted(value)}.")
    return int(number or 0)


def _word_and_text(mark: str) -> tuple[str, str]:
    word, _, text = (part.strip() for part in mark.replace(":", "=").partition("="))
    return re.sub("[ _]", "-", word.lower()), text


def _read_goal(side: str, line: Line, row: Mapping[str, str], findings: Findings) -> Goal:
    goal = Goal(side, line, _read_value(row["value"], line, findings))
    lists, spaces = {"all-of": goal.all_of, "one-of": goal.one_of}, None
    for mark in _items(row["marks"]):
        word, text = _word_and_text(mark)
        if text or spaces is None:  # a bare name goes on with the list before it
            spaces = lists.get(word) if text else None
        if spaces is None:
            findings.error(line, f"Terms of victory are marked all-of=SPACE or one-of=SPACE, not {quoted(mark)}.")
        else:
            spaces.append(Mention(text or mark, line))
    return goal


def _read_facts(entry: Entry, row: Mapping[str, str], findings: Findings) -> None:
    kind, owner = _plain(row["kind"]).lower(), _plain(row["owner"])
    if kind not in _IS_SEA:
        findings.error(entry.line, f"The kind of a space is land or sea, not {quoted(kind)}.")
    facts = {"sea": _IS_SEA.get(kind), "value": _read_value(row["value"], entry.line, findings), "owner": owner}
    entry.facts = {name: Fact(fact, entry.line) for name, fact in facts.items() if fact}


def _read_mark(draft: Draft, entry: Entry, mark: str, findings: Findings) -> None:
    (word, text), line = _word_and_text(mark), entry.line
    text = text or {"city": entry.name, "capital": entry["owner"]}.get(word) or ""
    here = Mention(entry.name, line)
    if word not in _MARKS:
        findings.error(line, unknown("mark", word, _MARKS))
    elif word in _FACT_MARKS and FACTS[_FACT_MARKS[word]] is bool:
        if text:
            findings.error(line, f"The mark {word} stands alone, with no {quoted('=' + text)}.")
        entry.facts[_FACT_MARKS[word]] = Fact(True, line)
    elif not text and word == "convoy":
        findings.warn(line, f"The convoy in {entry.name} is left out. It needs convoy=POWER and a value.")
    elif not text:
        findings.error(line, f"The mark {word} is written {word}=NAME.")
    elif word in _FACT_MARKS:
        if entry.facts.setdefault(_FACT_MARKS[word], Fact(text, line)).value != text:
            findings.error(line, f"{entry.name} has the mark {word} twice.")
    elif word == "canal":
        canal = draft.canal(text, line)
        (canal.joins if entry["sea"] else canal.needs).append(here)
    elif word == "region":
        draft.regions.setdefault(text, []).append(here)
    elif word == "strait":
        draft.straits.append((here, Mention(text, line)))
    else:
        entry.aliases.append(Mention(text, line))


def _read_forces(entry: Entry, cell: str, findings: Findings) -> None:
    power = entry["owner"] or ("Neutral" if entry["minor"] or entry["colony_of"] else "")
    for item in _items(cell):
        named, _, units = (part.strip() for part in item.rpartition(":"))
        power = named or power
        force = _FORCE.fullmatch(units) if len(units) < 100 else None
        if force and power:
            entry.forces.append(Force(power, force[2] or force[3], int(force[1] or force[4] or 1), entry.line))
        elif units:
            findings.error(entry.line, f'Units are written "Germany: 2 infantry, 1 tank", not {quoted(item)}.')
