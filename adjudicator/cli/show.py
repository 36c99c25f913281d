"""`adjudicator show`."""

import argparse

from adjudicator.cli.command import OK, Commands
from adjudicator.exchange import read_progress
from adjudicator.files import read_json
from adjudicator.progress import Progress
from adjudicator.report import survey
from adjudicator.report.holdings import holdings
from adjudicator.report.text import as_text


def add(commands: Commands) -> None:
    parser = commands.add_parser("show", help="print a position for people")
    parser.add_argument("position")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    progress = read_json(arguments.position, read_progress)
    position = progress.position
    print(survey.settings(position))
    print(awaited(progress), end="\n\n")
    print(as_text([*survey.economy(position), *holdings(position), *survey.board(position)]), end="")
    return OK


def awaited(progress: Progress) -> str:
    if question := progress.question:
        return question.text if question.roll else f"{question.power} to answer. {question.text}"
    return survey.whose_turn(progress.position) + (" Its dice are rolled." if progress.submissions else "")
