"""`adjudicator odds`."""

import argparse
import json
import os
from collections.abc import Iterator, Mapping
from typing import Any

from adjudicator.battle.chances import Odds, RaidOdds, Spread
from adjudicator.cli.club import add_club_files, club_edition
from adjudicator.cli.command import EDITIONS, OK, Commands
from adjudicator.errors import Refusal
from adjudicator.wording import counted

_FIGURES = (
    "attacker_survives",
    "defender_survives",
    "attacker_wins",
    "attacker_captures",
    "defender_wins",
    "stalemate",
    "attacker_retreats",
    "annihilation",
)
_WORTH_A_LINE = 0.00005  # anything less prints as 0.00%


def add(commands: Commands) -> None:
    parser = commands.add_parser("odds", help="the odds of a battle or a raid")
    parser.add_argument("edition", help=EDITIONS)
    parser.add_argument("attackers", help='such as "3 infantry, 1 tank"; under a rulebook, perhaps after "POWER:"')
    parser.add_argument("defenders")
    parser.add_argument("--bombard", default="", metavar="UNITS", help="ships that support a landing")
    parser.add_argument("--in", dest="place", default="", metavar="SPACE", help="under a rulebook, where it is fought")
    parser.add_argument("--landing", action="store_true", help="the land units come by sea")
    for prefix, side, plan in ("", "attacker", "retreat after round 2"), ("defender-", "defender", "lose bomber"):
        parser.add_argument(f"--{prefix}plan", default="", metavar="CLAUSES", help=f'the {side}\'s, such as "{plan}"')
        parser.add_argument(
            f"--{prefix}technologies", default="", metavar="NAMES", help=f"the {side}'s, with commas between them"
        )
    parser.add_argument("--raid", action="store_true", help='bomb the defenders\' "factory"')
    parser.add_argument("--most-damage", type=int, metavar="N", help="what the raid's target can still lose")
    parser.add_argument("--spread", action="store_true", help="list each force that may survive")
    parser.add_argument("--json", action="store_true")
    add_club_files(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and more threads only wait
    odds, chances = _calculate(arguments)
    if arguments.json:
        print(json.dumps(_data(odds, chances)))
    else:
        print(*_lines(odds, chances, spread=arguments.spread), sep="\n")
    return OK


def _calculate(arguments: argparse.Namespace) -> tuple[Odds | RaidOdds, dict[str, float]]:
    from adjudicator.battle.odds.calculator import Tactics, calculate, calculate_raid  # NumPy is slow to import

    edition = club_edition(arguments.edition, arguments.board, arguments.house_rules)
    battle = edition, arguments.attackers, arguments.defenders
    attack = Tactics(arguments.plan, arguments.technologies)
    if arguments.raid:
        if arguments.bombard or arguments.landing or arguments.defender_plan:
            raise Refusal("A raid takes no --bombard, --landing or --defender-plan.")
        return calculate_raid(*battle, most_damage=arguments.most_damage, attack=attack, place=arguments.place), {}
    if arguments.most_damage is not None:
        raise Refusal("--most-damage goes with --raid.")
    defence = Tactics(arguments.defender_plan, arguments.defender_technologies)
    odds, on_land = calculate(
        *battle, arguments.bombard, landing=arguments.landing, attack=attack, defence=defence, place=arguments.place
    )
    return odds, {name: getattr(odds, name) for name in _FIGURES if on_land or name != "attacker_captures"}


def _rounded(figures: Mapping[Any, float]) -> dict[Any, float]:
    return {name: round(figure, 12) for name, figure in figures.items()}


def _sides(odds: Odds | RaidOdds) -> dict[str, Spread]:
    return {"attacker": odds.attackers, "defender": odds.defenders}


def _data(odds: Odds | RaidOdds, chances: Mapping[str, float]) -> dict[str, Any]:
    data: dict[str, Any] = _rounded({**chances, "swing": odds.swing})
    data["exact"] = not odds.trials
    if odds.trials:
        data["trials"] = odds.trials
    if isinstance(odds, RaidOdds):
        data |= _rounded({"expected_damage": odds.expected_damage}) | {"damage": _rounded(odds.damage)}
    for role, side in _sides(odds).items():
        data[f"{role}_losses"] = _rounded(side.losses)
        data[f"{role}_ipcs_lost"] = round(side.ipcs_lost, 12)
        data[f"{role}_survivors"] = [
            {"units": {unit.name: count for unit, count in force.items()}, "chance": rounded}
            for force, chance in side.survivors
            if (rounded := round(chance, 12))
        ]
    return data


def _lines(odds: Odds | RaidOdds, chances: Mapping[str, float], *, spread: bool) -> Iterator[str]:
    for name, chance in chances.items():
        if chance or name in _FIGURES[:5]:
            yield f"{name.replace('_', ' ').capitalize():18} {chance:7.2%}"
    if isinstance(odds, RaidOdds):
        yield f"{'Damage':18} {odds.expected_damage:7.2f}"
    for role, side in _sides(odds).items():
        if side.units:
            units = ", ".join(f"{side.losses[unit.name]:.2f} {unit.many}" for unit in side.units)
            yield f"{role.capitalize() + ' loses':18} {side.ipcs_lost:7.2f} IPCs: {units}"
    yield f"{'Swing':18} {odds.swing:+z7.2f} IPCs"
    if isinstance(odds, Odds) and not odds.exact:
        yield f"These are estimates from {odds.trials:,} sample battles, good to about {counted(odds.margin, 'point')}."
    elif odds.trials:
        yield f"These are estimates from {odds.trials:,} sample raids."
    if spread:
        yield from _spreads(odds)


def _spreads(odds: Odds | RaidOdds) -> Iterator[str]:
    tables = {
        f"The {role} has left": [
            (", ".join(unit.counted(count) for unit, count in force.items()) or "nothing", chance)
            for force, chance in side.survivors
        ]
        for role, side in _sides(odds).items()
        if side.units
    }
    if isinstance(odds, RaidOdds):
        tables["The damage is"] = [(str(amount), chance) for amount, chance in odds.damage.items()]
    for title, rows in tables.items():
        yield f"\n{title}:"
        yield from (f"{chance:8.2%}  {what}" for what, chance in rows if chance >= _WORTH_A_LINE)
