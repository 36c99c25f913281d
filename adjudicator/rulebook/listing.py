"""The list of an edition's rules, with whether each is enforced."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple, get_args

from adjudicator.edition import Edition
from adjudicator.names import Power
from adjudicator.rulebook.book import Rulebook, Status
from adjudicator.rulebook.rule import Rule
from adjudicator.wording import counted, sentence, series

_HEADINGS = {
    "core": "Core rules",
    "neutral": "Neutrals",
    "sabotage": "Sabotage",
    "tech": "Technologies",
    "structure": "Structures",
    "unit": "Units",
    "advantage": "Advantages",
    "operation": "Operations",
    "house": "House rules",
}
_BY_POWER = ("advantage", "operation")
_MEANINGS: dict[Status, str] = {
    "enforced": "the judge applies it",
    "needs-board": "the judge applies it on a board that has the place, and this one lacks it",
    "moderator": "the judge does not apply it, and passes an order for it to the moderator",
}


class Row(NamedTuple):
    id: str
    status: Status
    name: str
    group: str
    power: Power | None
    roll: int | None
    text: str
    reason: str | None  # why it is not enforced here
    orders: list[str]
    lines: str  # of the rulebook


def rows_of(edition: Edition) -> list[Row]:
    book = edition.rulebook
    rows = [_row(rule, book) for rule in book.rules.values()] if book else []
    groups = list(dict.fromkeys([*_HEADINGS, *(row.group for row in rows)]))
    return sorted(rows, key=lambda row: groups.index(row.group))


def _row(rule: Rule, book: Rulebook) -> Row:
    missing = book.missing.get(rule.id)
    reason = rule.moderator or (sentence(f"The board lacks {series(missing)}") if missing else None)
    orders = list(dict.fromkeys(each.shape.shown for each in (*rule.orders, *rule.clauses)))
    text, status = " ".join(rule.text.split()), book.status(rule)
    return Row(rule.id, status, rule.name, rule.group, rule.power, rule.roll, text, reason, orders, rule.lines)


def as_text(edition: Edition) -> str:
    if not (rows := rows_of(edition)):
        return f"{edition.title} has no rules that are written as data. Its page in the manual says what is enforced.\n"
    width, tally = max(len(row.id) for row in rows), Counter(row.status for row in rows)
    lines = [f"{row.id:{width}}  {row.status:11}  {row.name}{f': {row.reason}' if row.reason else ''}" for row in rows]
    totals = series(f"{tally[status]} {status}" for status in get_args(Status))
    return "\n".join([*lines, f"{counted(len(rows), 'rule')}: {totals}.", ""])


def as_markdown(edition: Edition) -> str:
    rows = rows_of(edition)
    tally = Counter(row.status for row in rows)
    sections: defaultdict[str, list[Row]] = defaultdict(list)
    for row in rows:
        whose = f": {row.power}" if row.power and row.group in _BY_POWER else ""
        sections[_HEADINGS.get(row.group, row.group.capitalize()) + whose].append(row)
    blocks = [
        f"# The rules of {edition.title}",
        f"This page is the output of `adjudicator rules {edition.name} --markdown`.",
        table(("Status", "Rules", "Meaning"), [(f"`{it}`", str(tally[it]), _MEANINGS[it]) for it in _MEANINGS]),
    ]
    for heading, its in sections.items():
        blocks += [f"## {_escaped(heading)}", table(("Id", "Status", "Rule"), [_cells(row) for row in its])]
    return "\n\n".join(blocks) + "\n"


def _cells(row: Row) -> tuple[str, str, str]:
    parts = [
        f"**{_escaped(row.name)}**" + (f" (roll {row.roll})." if row.roll else "."),
        _escaped(row.text),
        ", ".join(f"`{order}`" for order in row.orders),
        f"*{_escaped(row.reason)}*" if row.reason else "",
    ]
    return f"`{row.id}`", row.status, " ".join(filter(None, parts))


def _escaped(text: str) -> str:
    return re.sub(r"([\\*_<\[])", r"\\\1", " ".join(text.split()))


def table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = (header, ["---"] * len(header), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)
