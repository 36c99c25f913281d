"""The rows under a sheet's header, however a spreadsheet saved them."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import islice

from adjudicator.boards.draft import tidy
from adjudicator.boards.findings import Findings
from adjudicator.wording import quoted, series

COLUMNS = {
    "space": ("name", "territory"),
    "kind": ("type",),
    "value": ("ipc", "ipcs", "income"),
    "owner": (),
    "marks": (),
    "neighbours": ("neighbors", "borders"),
    "units": ("setup",),
    "notes": ("note", "comment", "comments"),
}
_NEEDED = ("space", "neighbours")
_HEADINGS = {heading: column for column, others in COLUMNS.items() for heading in (column, *others)}
_ROWS_ABOVE_THE_HEADER = 20


def rows(text: str, findings: Findings) -> Iterator[tuple[int, Mapping[str, str]]]:
    """Each row that is not empty, with its line and its cells by column."""
    delimiter, header_line, header = _header(text, findings)
    columns = _columns(header, header_line, findings)
    for line, cells in _records(text, delimiter, findings):
        if line <= header_line or not any(map(tidy, cells)) or cells[0].startswith("#") or cells == header:
            continue
        if any(map(tidy, cells[len(header) :])):
            advice = f"A cell that holds {quoted(delimiter)} needs quotation marks round it."
            findings.error(line, f"This row has more cells than the header. {advice}")
        yield line, dict.fromkeys(COLUMNS, "") | {name: cells[at] for name, at in columns.items() if at < len(cells)}


def _column(heading: str) -> str | None:
    return _HEADINGS.get(re.sub(r"\(.*|[\W_]", "", tidy(heading).casefold()))


def _header(text: str, findings: Findings) -> tuple[str, int, list[str]]:
    """The delimiter is the one that gives the most headings, so titles and `sep=` above them do no harm."""
    top = islice(enumerate(text.split("\n"), 1), _ROWS_ABOVE_THE_HEADER + 1)
    tries = [
        (delimiter, line, next(csv.reader([written[:2000]], delimiter=delimiter, skipinitialspace=True)))
        for line, written in top
        for delimiter in ",;\t|"
    ]
    delimiter, line, header = max(tries, key=lambda each: len(set(map(_column, each[2])) - {None}))
    if missing := [column for column in _NEEDED if column not in map(_column, header)]:
        columns = series(list(COLUMNS)[:-1])
        raise findings.give_up(line, f"No column is headed {series(missing, 'or')}. A board's columns are {columns}.")
    return delimiter, line, header


def _columns(header: list[str], line: int, findings: Findings) -> dict[str, int]:
    columns: dict[str, int] = {}
    for at, heading in enumerate(header):
        column = _column(heading)
        if column and columns.setdefault(column, at) != at:
            findings.error(line, f"Two columns give the {column}.")
        elif not column and tidy(heading):
            findings.warn(line, f"The column {quoted(tidy(heading))} is left out. Only {series(COLUMNS)} are read.")
    return columns


def _records(text: str, delimiter: str, findings: Findings) -> Iterator[tuple[int, list[str]]]:
    padded = re.sub(f'" +(?=[{delimiter}\n])', '"', text)  # which a strict reader would refuse
    reader = csv.reader(io.StringIO(padded), delimiter=delimiter, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise findings.give_up(line, "A cell in this row is too long, or its quotation marks do not pair.") from None
