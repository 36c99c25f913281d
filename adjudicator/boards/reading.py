"""From a file of any of the three kinds to a checked board."""

from contextlib import suppress

from adjudicator.boards.checks import check
from adjudicator.boards.draft import Draft
from adjudicator.boards.findings import Findings, Hopeless
from adjudicator.boards.foreign import naturalise
from adjudicator.boards.likeness import complete
from adjudicator.boards.sheet import read_sheet
from adjudicator.boards.spelling import Speller
from adjudicator.boards.tables import TableReader
from adjudicator.boards.text import kind_of
from adjudicator.boards.toml import read_toml
from adjudicator.boards.triplea import TripleaReader
from adjudicator.boards.writing import Tables, as_tables
from adjudicator.edition import Edition


def read_board(text: str, name: str, edition: Edition, findings: Findings) -> Tables:
    """The tables are empty if `findings` gains an error. Raises Unusable if the board is past a limit."""
    with suppress(Hopeless):
        chart = Speller(_draft(text, name, edition, findings), edition, findings).chart()
        check(chart, edition, findings)
        if not findings.errors:
            return as_tables(chart)
    return {}


def _draft(text: str, name: str, edition: Edition, findings: Findings) -> Draft:
    kind = kind_of(text, name)
    if kind == "triplea":
        draft = TripleaReader(edition, findings).read(text)
    elif kind == "sheet":
        draft = read_sheet(text, findings)
    else:
        tables, lines = read_toml(text, findings)
        draft = TableReader(lines, findings).read(tables)
    naturalise(draft, edition, findings)
    if kind in ("triplea", "sheet"):
        complete(draft, edition, findings)
    return draft
