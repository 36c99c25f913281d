"""`adjudicator odds`."""

import argparse
import json
from dataclasses import asdict

from adjudicator.cli.command import EDITIONS, OK, Commands
from adjudicator.editions import edition_named


def add(commands: Commands) -> None:
    parser = commands.add_parser("odds", help="the exact odds of a battle")
    parser.add_argument("edition", help=EDITIONS)
    parser.add_argument("attackers", help='such as "3 infantry, 1 tank"')
    parser.add_argument("defenders")
    parser.add_argument("--bombard", default="", metavar="UNITS")
    parser.add_argument("--json", action="store_true")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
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
