"""`adjudicator selfplay`."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from msgspec import to_builtins

from adjudicator.cli.club import add_club_files, club_edition
from adjudicator.cli.command import EDITIONS, FAULTY, OK, Commands
from adjudicator.opening import read_options
from adjudicator.wording import counted

if TYPE_CHECKING:
    from adjudicator.computer.selfplay import Tally


def add(commands: Commands) -> None:
    parser = commands.add_parser("selfplay", help="let the computer play whole games, and check every turn")
    parser.add_argument("edition", help=EDITIONS)
    parser.add_argument("--games", type=_at_least_one, default=3, metavar="N")
    parser.add_argument("--rounds", type=_at_least_one, default=10, metavar="N", help="the most that a game lasts")
    parser.add_argument("--seed", default="selfplay", metavar="TEXT", help="the same seed gives the same games")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="for every game")
    parser.add_argument("--json", action="store_true")
    add_club_files(parser)
    parser.set_defaults(run=run)


def _at_least_one(text: str) -> int:
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"needs a whole number from 1 up, not {text!r}")
    return int(text)


def run(arguments: argparse.Namespace) -> int:
    # Imported here so that the other commands start no slower.
    from tqdm import tqdm

    from adjudicator.computer.selfplay import Tally, play_game

    edition, tally = club_edition(arguments.edition, arguments.board, arguments.house_rules), Tally()
    options = read_options(arguments.option)
    for number in tqdm(range(1, arguments.games + 1), unit="game", file=sys.stderr, disable=None):
        play_game(edition, number, arguments.rounds, arguments.seed, tally, options)
    print(json.dumps(to_builtins(tally), indent=1) if arguments.json else "\n".join(_summary(tally)))
    return FAULTY if tally.problems else OK


def _summary(tally: "Tally") -> list[str]:
    orders, rules = counted(len(tally.special_orders), "kind"), counted(len(tally.rules), "rule")
    return [
        f"{counted(tally.games, 'game')}, {counted(tally.turns, 'turn')} and {counted(tally.battles, 'battle')}, "
        f"of which {tally.sea_battles} at sea and {tally.assaults} amphibious.",
        *(
            f"As the {side} against the random player, in {counted(results.games, 'game')}: {results.won} won, "
            f"{results.ahead} ahead at the round limit, {results.lost} lost or not ahead."
            for side, results in tally.against_random.items()
        ),
        *([f"Special orders of {orders} were accepted, and {rules} left an event."] if tally.rules else []),
        *tally.problems,
        f"{counted(tally.rejected, 'rejected submission')} and {counted(tally.faults, 'fault')}.",
    ]
