"""The flags for a club's own board and house rules."""

import argparse
import sys
from collections.abc import Callable

from adjudicator.edition import Edition
from adjudicator.editions import edition_named


def add_club_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--board", metavar="FILE", help="your own board and set-up: TOML, CSV or TripleA's XML")
    parser.add_argument("--house-rules", metavar="FILE", help="your own rules, as TOML")


def _to_standard_error(warning: str) -> None:
    print(warning, file=sys.stderr)


def club_edition(
    name: str, board: str | None, house_rules: str | None, warn: Callable[[str], object] = _to_standard_error
) -> Edition:
    edition = edition_named(name)
    if board is None and house_rules is None:
        return edition
    from adjudicator.boards.club import File, as_played  # which a printed game need not load

    board_file, rules_file = (None if path is None else File.at(path) for path in (board, house_rules))
    return as_played(edition, board_file, rules_file, warn)
