"""Judging a turn, beside a plain loop."""

import json
import re
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import yaml

from adjudicator.exchange import write_position
from adjudicator.judge import Progress
from adjudicator.match import Match
from tests.benchmarks.timing import Result, best_times, plain_loop
from tests.notation import position

CASES = Path(__file__).parent.parent / "cases" / "1942-moves.yaml"
SEEDS = "01234"  # battles last longer with some dice than with others


def german_opening():
    """The case's two submissions as one, whose flights home suit any dice."""
    cases = yaml.safe_load(CASES.read_text("utf-8"))["cases"]
    combat, rest = next(case["orders"] for case in cases if case["id"] == "german-opening")
    return combat.replace("roll\n", "") + re.sub(r"move (\d+) (?=fighter|bomber)", r"move up to \1 ", rest)


def run():
    start, orders = position("Germany", setup="start"), german_opening()

    def turn(seed):
        assert Match(Progress.at(start), seed).submit(orders).status == "complete"

    with TemporaryDirectory() as folder:
        Path(folder, "position.json").write_text(json.dumps(write_position(start)))
        Path(folder, "orders.txt").write_text(orders)
        command = [sys.executable, "-m", "adjudicator", "judge", "position.json", "orders.txt", "--seed", SEEDS[0]]
        yardstick, process, *turns = best_times(
            [
                plain_loop,
                lambda: subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL),
                *(partial(turn, seed) for seed in SEEDS),
            ]
        )
    yield Result("an opening turn in process, to the plain loop", mean(turns), yardstick, 1 / 40)
    yield Result("adjudicator judge as a process, to the plain loop", process, yardstick, 3 / 4)
