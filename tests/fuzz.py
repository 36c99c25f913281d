"""Damage the orders of the rule cases, and read and judge what results: `python -m tests.fuzz SECONDS [SEED]`."""

import random
import sys
import time
from collections import Counter

from adjudicator.orders.reader import read_script
from adjudicator.report.answer import answer
from tests.notation import match
from tests.rule_cases import all_cases, setting_of

CASES = [(edition, case) for _, edition, case in all_cases()]
LINES = [line for _, case in CASES for text in case["orders"] for line in text.splitlines()]
WORDS = sorted({word for line in LINES for word in line.split()})
NOISE = [
    *"[]():;,.-#%>*=+&\n\t\r\0\ufeff\u00a0\u2192\u0663\u00b2\u0130",
    "->",
    "x3",
    "9" * 30,
    "attack",
    "with",
    "OOL",
    "NCM",
]


def damaged(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randint(0, len(text))
        piece = rng.choice([rng.choice(NOISE), f" {rng.choice(WORDS)} ", f"\n{rng.choice(LINES)}\n", ""])
        if rng.random() < 0.5:
            at = text.rfind(rng.choice(" \n"), 0, at) + 1
        times = rng.choice([1] * 30 + [20, 300])
        text = text[:at] + piece * times + text[at + rng.choice([0, 0, 1, 6]) :]
    return text


def try_one(rng):
    """Gives each submission's status."""
    edition, case = rng.choice(CASES)
    game = match(case["power"], case.get("units"), dice=str(rng.random()), **setting_of(edition, case))
    for text in case["orders"]:
        text, asked = damaged(text, rng) if rng.random() < 0.8 else text, bool(game.progress.question)
        try:
            script = read_script(text, game.position.edition.vocabulary, mailed=rng.random() < 0.5, answering=asked)
            ruling = game.submit(script)
            answer(script, ruling)
        except Exception as error:
            error.add_note(f"{edition} {case['id']}: {text!r}")
            raise
        yield ruling.status


if __name__ == "__main__":
    rng, end = random.Random(sys.argv[2] if sys.argv[2:] else 0), time.monotonic() + float(sys.argv[1])
    seen, slowest = Counter(), 0
    while time.monotonic() < end:
        began = time.process_time()
        seen.update(try_one(rng))
        slowest = max(slowest, time.process_time() - began)
    print(f"{seen.total()} submissions {dict(seen)}; the slowest case took {slowest:.2f} s")
