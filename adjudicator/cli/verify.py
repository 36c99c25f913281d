"""`adjudicator verify`."""

import argparse

from adjudicator.cli.command import FAULTY, OK, Commands
from adjudicator.files import read_json
from adjudicator.verify import verify
from adjudicator.wording import counted


def add(commands: Commands) -> None:
    parser = commands.add_parser("verify", help="check a game record's dice, and replay its turns")
    parser.add_argument("record")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    verdict = read_json(arguments.record, verify)
    for note in verdict.notes:
        print(note)
    if verdict.mismatch:
        print(f"The record does not hold. {verdict.mismatch}")
        return FAULTY
    print(f"The record holds: {counted(verdict.turns, 'finished turn')} and {counted(verdict.dice, 'die', 'dice')}.")
    return OK
