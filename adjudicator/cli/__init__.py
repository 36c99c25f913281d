"""The `adjudicator` command. Each subcommand is a module with `add` and `run`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from adjudicator.cli import check, judge, new, odds, rules, selfplay, show, verify
from adjudicator.cli.command import OK, UNUSABLE
from adjudicator.errors import Refusal, Unusable


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("adjudicator", description="An unofficial referee for Axis & Allies.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in new, judge, show, odds, verify, selfplay, rules, check:
        command.add(commands)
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
