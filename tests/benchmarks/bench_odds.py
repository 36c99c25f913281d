"""The odds of six battles, beside aacalc2.

AACALC2 names the `dist/index.js` of a build of it, which then runs here. Otherwise its recorded times are scaled by the
plain loop.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.timing import RUNS, Result, best_times, plain_loop

TIMING = json.loads((Path(__file__).parent.parent / "data" / "odds-timing.json").read_text("utf-8"))
TARGETS = {"land_40v40": 1 / 3, "land_100v100": 1 / 3}  # and 1 for the rest
MS_A_SAMPLE = 50


def run():
    """In a process of its own, since BLAS chooses its number of threads as it loads."""
    command, threads = [sys.executable, "-m", __name__], {"OPENBLAS_NUM_THREADS": "1", "VECLIB_MAXIMUM_THREADS": "1"}
    output = subprocess.run(command, env=os.environ | threads, check=True, stdout=subprocess.PIPE).stdout
    return [Result(*row) for row in json.loads(output)]


def our_sample(battle, repeats):
    """From the words to every figure, with the spread of survivors and the swing."""
    from adjudicator.battle.odds.calculator import calculate
    from adjudicator.editions import edition_named

    edition, before = edition_named("1942"), time.process_time()
    for _ in range(repeats):
        odds, _ = calculate(edition, battle["attacker"], battle["defender"])
        assert odds.exact and odds.swing
    return (time.process_time() - before) / repeats, odds.attacker_survives


def peer_sample(peer, battle, repeats):
    print(json.dumps(battle | {"repeats": repeats}), file=peer.stdin, flush=True)
    answer = json.loads(peer.stdout.readline())
    return answer["seconds"] / repeats, answer["attacker_survives"]


def measure(peer):
    """The two take turns, so that a busy spell slows them alike."""
    ours, theirs = {}, {}
    for _ in range(RUNS):
        scale = None if peer else best_times([plain_loop], runs=1)[0] / TIMING["calibration_ms"]
        for battle in TIMING["battles"]:
            repeats = max(round(MS_A_SAMPLE / battle["peer_ms"]), 1)
            seconds, chance = our_sample(battle, repeats)
            baseline, agreed = peer_sample(peer, battle, repeats) if peer else (battle["peer_ms"] * scale, chance)
            assert abs(chance - agreed) < 1e-6, f"{battle['name']} is not the same battle for both"
            ours.setdefault(battle["name"], []).append(seconds)
            theirs.setdefault(battle["name"], []).append(baseline)
    how = "in this run" if peer else "scaled"
    return [
        Result(f"odds of {name}, to aacalc2 {how}", min(ours[name]), min(theirs[name]), TARGETS.get(name, 1))
        for name in ours
    ]


def main():
    if not os.environ.get("AACALC2"):
        return measure(None)
    command = ["node", Path(__file__).with_name("odds_peer.mjs"), os.environ["AACALC2"]]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        return measure(peer)


if __name__ == "__main__":
    print(json.dumps(main()))
