"""The `adjudicator` command."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence
from dataclasses import asdict

from adjudicator.editions import FOLDERS, edition_named
from adjudicator.errors import Diverged, Refusal, Unusable
from adjudicator.exchange import plain, read_dice, read_progress, write_position, write_progress
from adjudicator.files import read_json, read_text
from adjudicator.limits import MAX_ORDER_BYTES
from adjudicator.match import Match
from adjudicator.opening import opening, read_options
from adjudicator.orders.reader import Script
from adjudicator.progress import Progress, Ruling
from adjudicator.report import survey
from adjudicator.report.answer import after_the_answer, answer, echoes
from adjudicator.report.narration import Narrator
from adjudicator.report.story import story
from adjudicator.report.text import as_text
from adjudicator.verify import verify
from adjudicator.wording import counted, quoted

OK, FAULTY, UNUSABLE = 0, 1, 2
# Enough for the reader to see that orders are over the limit, in any encoding.
_ORDER_FILE_BYTES = 4 * (MAX_ORDER_BYTES + 2)


def _new(arguments: argparse.Namespace) -> int:
    position = opening(edition_named(arguments.edition), read_options(arguments.option))
    print(json.dumps(write_position(position), indent=1))
    return OK


def _judge(arguments: argparse.Namespace) -> int:
    progress = read_json(arguments.position, read_progress)
    match = Match(progress, arguments.seed if arguments.dice is None else read_json(arguments.dice, read_dice))
    for setting in arguments.standing:
        _stand(match, setting)
    texts = [read_text(path, _ORDER_FILE_BYTES) for path in arguments.orders]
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
        for path, (script, ruling) in zip(arguments.orders, judged, strict=True):
            _print_ruling(path, script, ruling)
        print(_awaited(match.progress))
    return FAULTY if judged[-1][1].errors else OK


def _stand(match: Match, setting: str) -> None:
    power, equals, path = setting.partition("=")
    if not equals:
        raise Unusable(f"Standing orders are given as POWER=FILE, not {quoted(setting)}.")
    text = read_text(path, _ORDER_FILE_BYTES)
    try:
        match.stand(match.position.edition.vocabulary.powers.read(power), text)
    except Unusable as error:
        raise Unusable(f"{path}: {error}") from None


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


def _awaited(progress: Progress) -> str:
    if question := progress.question:
        return f"{question.power} to answer. {question.text}"
    return survey.whose_turn(progress.position) + (" Its dice are rolled." if progress.submissions else "")


def _show(arguments: argparse.Namespace) -> int:
    progress = read_json(arguments.position, read_progress)
    position = progress.position
    print(survey.settings(position))
    print(_awaited(progress), end="\n\n")
    print(as_text([*survey.economy(position), *survey.board(position)]), end="")
    return OK


def _odds(arguments: argparse.Namespace) -> int:
    from adjudicator.battle.odds.calculator import calculate  # NumPy is slow to import

    edition = edition_named(arguments.edition)
    odds, on_land = calculate(edition, arguments.attackers, arguments.defenders, arguments.bombard)
    chances = {name: round(float(value), 12) for name, value in asdict(odds).items() if name != "exact"}
    if not on_land:
        del chances["attacker_captures"]
    if arguments.json:
        print(json.dumps(chances | {"exact": odds.exact}))
        return OK
    for name, chance in chances.items():
        print(f"{name.replace('_', ' ').capitalize():18} {chance:7.2%}")
    if not odds.exact:
        print("This battle is too large to solve, so these are estimates, good to about 2 points.")
    return OK


def _verify(arguments: argparse.Namespace) -> int:
    verdict = read_json(arguments.record, verify)
    for note in verdict.notes:
        print(note)
    if verdict.mismatch:
        print(f"The record does not hold. {verdict.mismatch}")
        return FAULTY
    print(f"The record holds: {counted(verdict.turns, 'finished turn')} and {counted(verdict.dice, 'die', 'dice')}.")
    return OK


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("adjudicator", description="An unofficial referee for Axis & Allies.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    editions = "one of: " + ", ".join(FOLDERS)

    new = commands.add_parser("new", help="print a starting position")
    new.add_argument("edition", help=editions)
    new.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    new.set_defaults(run=_new)

    judge = commands.add_parser("judge", help="judge orders against a position")
    judge.add_argument("position", help="a position file")
    judge.add_argument("orders", nargs="+", help="one file for each submission")
    dice = judge.add_mutually_exclusive_group(required=True)
    dice.add_argument("--seed", metavar="TEXT", help="the secret from which the dice follow")
    dice.add_argument("--dice", metavar="FILE", help="JSON from each roll's label to its faces")
    judge.add_argument("--standing", action="append", default=[], metavar="POWER=FILE")
    judge.add_argument("--json", action="store_true")
    judge.set_defaults(run=_judge)

    show = commands.add_parser("show", help="print a position for people")
    show.add_argument("position")
    show.set_defaults(run=_show)

    odds = commands.add_parser("odds", help="the exact odds of a battle")
    odds.add_argument("edition", help=editions)
    odds.add_argument("attackers", help='such as "3 infantry, 1 tank"')
    odds.add_argument("defenders")
    odds.add_argument("--bombard", default="", metavar="UNITS")
    odds.add_argument("--json", action="store_true")
    odds.set_defaults(run=_odds)

    check = commands.add_parser("verify", help="check a game record's dice, and replay its turns")
    check.add_argument("record")
    check.set_defaults(run=_verify)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # players' text may not fit the terminal's encoding
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except (Unusable, Refusal) as error:
        print(f"adjudicator: {error}", file=sys.stderr)
        return UNUSABLE
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return OK
    return status
