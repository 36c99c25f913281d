"""`adjudicator new`."""

import argparse
import json

from adjudicator.cli.club import add_club_files, club_edition
from adjudicator.cli.command import EDITIONS, OK, Commands
from adjudicator.exchange import write_position
from adjudicator.files import read_json
from adjudicator.opening import adopted, opening, read_bids, read_options, with_bids


def add(commands: Commands) -> None:
    parser = commands.add_parser("new", help="print a starting position")
    parser.add_argument("edition", help=EDITIONS)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--bid", action="append", default=[], metavar="POWER=IPCS", help="to place before round 1")
    parser.add_argument("--position", metavar="FILE", help="start from this, not from the set-up")
    add_club_files(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    edition = club_edition(arguments.edition, arguments.board, arguments.house_rules)
    options = read_options(arguments.option)
    if arguments.position is None:
        position = opening(edition, options)
    else:
        position = read_json(arguments.position, lambda data: adopted(data, edition, options))
    position = with_bids(position, read_bids(arguments.bid, edition))
    print(json.dumps(write_position(position), indent=1))
    return OK
