"""`adjudicator verify`."""

import argparse
import re

from adjudicator.cli.command import FAULTY, OK, Commands
from adjudicator.errors import Unusable
from adjudicator.files import read_json, read_text
from adjudicator.wording import counted, quoted

_HEXADECIMAL = re.compile(r"(?<![0-9a-z])[0-9a-f]{64}(?![0-9a-z@])")


def add(commands: Commands) -> None:
    parser = commands.add_parser("verify", help="check a game record's dice, and replay its turns")
    parser.add_argument("record")
    parser.add_argument("--commitment", action="append", default=[], metavar="HEX", help="one that you were mailed")
    parser.add_argument("--commitments", action="append", default=[], metavar="FILE", help="saved mails, or a list")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from adjudicator.verify import verify  # which the other commands need not load

    sources = [(quoted(text), text) for text in arguments.commitment]
    sources += [(path, read_text(path)) for path in arguments.commitments]
    mailed = {each: None for source, text in sources for each in _commitments(source, text)}
    verdict = read_json(arguments.record, lambda data: verify(data, mailed))
    for line in (*verdict.rulings, *verdict.notes):
        print(line)
    if verdict.mismatch:
        print(f"The record does not hold. {verdict.mismatch}")
        return FAULTY
    print(f"The record holds: {counted(verdict.turns, 'finished turn')} and {counted(verdict.dice, 'die', 'dice')}.")
    if mailed:
        print(f"It has the {counted(len(mailed), 'commitment')} that you gave.")
    return OK


def _commitments(source: str, text: str) -> list[str]:
    """Saved mails may break a long line as quoted-printable."""
    if found := _HEXADECIMAL.findall(re.sub(r"=\r?\n", "", text).lower()):
        return found
    raise Unusable(f"{source} holds no commitment, which is 64 hexadecimal digits.")
