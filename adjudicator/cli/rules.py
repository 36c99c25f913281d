"""`adjudicator rules`."""

import argparse
import json

from adjudicator.cli.club import add_club_files, club_edition
from adjudicator.cli.command import EDITIONS, OK, Commands
from adjudicator.errors import Unusable


def add(commands: Commands) -> None:
    parser = commands.add_parser("rules", help="list an edition's rules, and whether each is enforced")
    parser.add_argument("edition", nargs="?", help=EDITIONS)
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true")
    form.add_argument("--markdown", action="store_true", help="as a page of the manual")
    form.add_argument("--mechanisms", action="store_true", help="list what house rules can be made of instead")
    add_club_files(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from adjudicator.rulebook import listing, reference  # which the other commands need not load

    if arguments.mechanisms:
        print(reference.as_markdown(), end="")
        return OK
    if not arguments.edition:
        raise Unusable("Name an edition, or ask for --mechanisms.")
    edition = club_edition(arguments.edition, arguments.board, arguments.house_rules)
    if arguments.json:
        print(json.dumps([row._asdict() for row in listing.rows_of(edition)], indent=1))
    else:
        print(listing.as_markdown(edition) if arguments.markdown else listing.as_text(edition), end="")
    return OK
