"""`adjudicator new`."""

import argparse
import json

from adjudicator.cli.command import EDITIONS, OK, Commands
from adjudicator.editions import edition_named
from adjudicator.exchange import write_position
from adjudicator.opening import opening, read_options


def add(commands: Commands) -> None:
    parser = commands.add_parser("new", help="print a starting position")
    parser.add_argument("edition", help=EDITIONS)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    position = opening(edition_named(arguments.edition), read_options(arguments.option))
    print(json.dumps(write_position(position), indent=1))
    return OK
