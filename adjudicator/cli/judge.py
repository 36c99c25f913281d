"""`adjudicator judge`."""

import argparse
import json
import sys

from adjudicator.cli.command import FAULTY, OK, Commands
from adjudicator.cli.show import awaited
from adjudicator.errors import Diverged, Unusable
from adjudicator.exchange import plain, read_dice, read_progress, write_progress
from adjudicator.files import read_json, read_text
from adjudicator.limits import MAX_ORDER_BYTES
from adjudicator.match import Match
from adjudicator.orders.reader import Script
from adjudicator.progress import Ruling
from adjudicator.report import survey
from adjudicator.report.answer import after_the_answer, answer, echoes
from adjudicator.report.narration import Narrator
from adjudicator.report.story import story
from adjudicator.report.text import as_text
from adjudicator.wording import quoted

# Enough for the reader to see that orders are over the limit, in any encoding.
_ORDER_FILE_BYTES = 4 * (MAX_ORDER_BYTES + 2)


def add(commands: Commands) -> None:
    parser = commands.add_parser("judge", help="judge orders against a position")
    parser.add_argument("position", help="a position file")
    parser.add_argument("orders", nargs="+", help="one file for each submission")
    dice = parser.add_mutually_exclusive_group(required=True)
    dice.add_argument("--seed", metavar="TEXT", help="the secret from which the dice follow")
    dice.add_argument("--dice", metavar="FILE", help="JSON from each roll's label to its faces")
    parser.add_argument("--standing", action="append", default=[], metavar="POWER=FILE")
    parser.add_argument("--json", action="store_true")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    progress = read_json(arguments.position, read_progress)
    match = Match(progress, arguments.seed if arguments.dice is None else read_json(arguments.dice, read_dice))
    for setting in arguments.standing:
        _stand(match, setting)
    texts = [read_text(path, _ORDER_FILE_BYTES) for path in arguments.orders]
    set_up = match.set_up() if match.awaits_set_up else None
    try:
        judged = [(script, match.submit(script)) for script in map(match.read, texts)]
    except Diverged as error:
        raise Unusable(f"{arguments.position} holds a turn in progress, but {error}.") from None

    if arguments.json:
        submissions = [_outcome(script, ruling) for script, ruling in judged]
        result = {
            "submissions": submissions,
            "rolls": match.rolls,
            "position": write_progress(match.progress),
        }
        print(json.dumps(plain(result)))
    else:
        if set_up:
            print(as_text(story(set_up.events, Narrator(progress.start.edition, None))))
        for path, (script, ruling) in zip(arguments.orders, judged, strict=True):
            _print_ruling(path, script, ruling)
        print(awaited(match.progress))
    return FAULTY if judged[-1][1].errors else OK


def _stand(match: Match, setting: str) -> None:
    power, equals, path = setting.partition("=")
    if not equals:
        raise Unusable(f"Standing orders are given as POWER=FILE, not {quoted(setting)}.")
    text = read_text(path, _ORDER_FILE_BYTES)
    try:
        warnings = match.stand(match.position.edition.vocabulary.powers.read(power), text)
    except Unusable as error:
        raise Unusable(f"{path}: {error}") from None
    for warning in warnings:
        print(f"{path}: line {warning.line}: {warning.message}", file=sys.stderr)


def _outcome(script: Script, ruling: Ruling) -> dict[str, object]:
    return {
        "status": ruling.status,
        "errors": ruling.errors,
        "warnings": ruling.warnings,
        "echoes": echoes(script, ruling),
        "question": ruling.progress.question,
    }


def _print_ruling(path: str, script: Script, ruling: Ruling) -> None:
    start = ruling.progress.start
    print(f"{path}: {start.power}, round {start.round}: {ruling.status}\n\n{answer(script, ruling)}\n")
    if remarks := after_the_answer(ruling):
        print(remarks, end="\n\n")
    if ruling.accepted:
        narrator = Narrator(start.edition, start.power)
        print(as_text([*story(ruling.events, narrator), *survey.economy(ruling.progress.position, start)]))
