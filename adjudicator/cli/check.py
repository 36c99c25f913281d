"""`adjudicator check`."""

import argparse
import sys
from functools import partial

from adjudicator.cli.command import EDITIONS, FAULTY, OK, Commands
from adjudicator.editions import edition_named
from adjudicator.errors import Unusable
from adjudicator.wording import counted


def add(commands: Commands) -> None:
    parser = commands.add_parser("check", help="name each fault in a club's own board or house rules")
    parser.add_argument("file", help="TOML, a spreadsheet saved as CSV, or a TripleA game's XML")
    parser.add_argument("--edition", default="north-quabbin", help=EDITIONS + " (default: %(default)s)")
    parser.add_argument("--board", metavar="FILE", help="the board whose spaces the house rules name")
    parser.add_argument("--toml", action="store_true", help="print the board as TOML, and remarks to standard error")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    # Imported here so that the other commands start no slower.
    from adjudicator.boards.club import File, settled_board
    from adjudicator.boards.findings import Findings
    from adjudicator.boards.house_rules import read_house_rules
    from adjudicator.boards.reading import read_board
    from adjudicator.boards.terms import check_terms
    from adjudicator.boards.writing import as_toml

    file, findings = File.at(arguments.file), Findings()
    edition = edition_named(arguments.edition)
    board = settled_board(edition, arguments.board and File.at(arguments.board), partial(print, file=sys.stderr))
    if file.holds_rules:
        if arguments.toml:
            raise Unusable(f"--toml prints a board, and {file.name} has no [spaces].")
        tables = read_house_rules(file.text, edition.customised(board), findings)
        size = counted(len(tables.keys() - {"repeal"}), "house rule")
    else:
        tables = read_board(file.text, file.name, edition, findings)
        size = counted(len(tables.get("spaces", ())), "space")
    if tables:
        check_terms(edition.customised(board, tables) if file.holds_rules else edition.customised(tables), findings)
    verdict = f"{file.name}: {size}, {findings}." if tables else f"{file.name}: {findings}."
    print(*findings.listed(), verdict, sep="\n", file=sys.stderr if arguments.toml else sys.stdout)
    if tables and arguments.toml:
        sys.stdout.buffer.write(as_toml(tables).encode())  # TOML is UTF-8, whatever the terminal is
    return FAULTY if findings.errors else OK
