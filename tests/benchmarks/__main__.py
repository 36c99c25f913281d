"""The speed targets. Each is a share of the time that a plain loop takes in the same run, so any machine will do."""

import json
import re
import resource
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

import yaml

from adjudicator.exchange import write_position
from adjudicator.judge import Progress
from adjudicator.match import Match
from tests.notation import position

CASES = Path(__file__).parent.parent / "cases" / "1942-moves.yaml"
SEEDS = "01234"  # battles last longer with some dice than with others
RUNS = 9


def cpu_seconds():
    """Of this process and its finished children. Other work on the machine hardly changes it."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best_times(jobs):
    """The jobs take turns, so that a busy spell slows them all alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(RUNS):
        for index, job in enumerate(jobs):
            before = cpu_seconds()
            job()
            best[index] = min(best[index], cpu_seconds() - before)
    return best


def german_opening():
    """The case's two submissions as one, whose flights home suit any dice."""
    cases = yaml.safe_load(CASES.read_text("utf-8"))["cases"]
    combat, rest = next(case["orders"] for case in cases if case["id"] == "german-opening")
    return combat.replace("roll\n", "") + re.sub(r"move (\d+) (?=fighter|bomber)", r"move up to \1 ", rest)


def main():
    start, orders = position("Germany", setup="start"), german_opening()

    def turn(seed):
        assert Match(Progress.at(start), seed).submit(orders).status == "complete"

    with TemporaryDirectory() as folder:
        Path(folder, "position.json").write_text(json.dumps(write_position(start)))
        Path(folder, "orders.txt").write_text(orders)
        command = [sys.executable, "-m", "adjudicator", "judge", "position.json", "orders.txt", "--seed", SEEDS[0]]
        yardstick, process, *turns = best_times(
            [
                lambda: sum(i * i for i in range(10_000_000)),
                lambda: subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL),
                *(partial(turn, seed) for seed in SEEDS),
            ]
        )
    results = [
        ("an opening turn, in process", mean(turns), 1 / 40),
        ("adjudicator judge, as a process", process, 3 / 4),
    ]

    print(f"{'the plain loop':32} {yardstick * 1000:7.1f} ms")
    for name, seconds, target in results:
        verdict = "ok" if seconds < target * yardstick else "MISSED"
        print(f"{name:32} {seconds * 1000:7.1f} ms  {seconds / yardstick:.4f} of it, target {target:.4f}: {verdict}")
    return int(any(seconds >= target * yardstick for _, seconds, target in results))


if __name__ == "__main__":
    sys.exit(main())
