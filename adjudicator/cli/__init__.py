"""The `adjudicator` command. Each subcommand is a module with `add` and `run`."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from adjudicator.cli.command import OK, UNUSABLE
from adjudicator.errors import Refusal, Unusable

_COMMANDS = "new", "judge", "show", "odds", "verify", "selfplay", "rules", "check"


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """With only the command that is named, if one is, since starting up is most of a short run."""
    parser = argparse.ArgumentParser("adjudicator", description="An unofficial referee for Axis & Allies.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in argv[:1] if argv and argv[0] in _COMMANDS else _COMMANDS:
        import_module(f"{__name__}.{name}").add(commands)
    return parser


def _spare_the_collector() -> None:
    """Only in a process of our own. Starting up makes many objects and no garbage, and the exit frees them all."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        argv = sys.argv[1:]
        _spare_the_collector()
    arguments = _parser(argv).parse_args(argv)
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
