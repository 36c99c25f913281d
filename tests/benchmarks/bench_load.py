"""From SMTP in to both seats' PDFs out, on PostgreSQL and Redis. The sites run side by side, and take turns."""

import os
import re
import time
import tomllib
from collections import defaultdict
from contextlib import ExitStack
from email import message_from_bytes
from itertools import count
from pathlib import Path
from statistics import median

from tests.benchmarks import league
from tests.benchmarks.timing import Result
from tests.chaos.rig import Rig, what_is_missing
from tests.service.mails import compose
from tests.service.site import ROOT, wait_for

ANN, BOB = league.PLAYERS.values()
FEW, MANY = 100, 1000
GAMES, BURST = 3, 16  # played for each median, after one that warms up; and at once, for the rate


def script():
    """The demo's round: five turns in six submissions, with battles."""
    demo = tomllib.loads((ROOT / "games/demo.toml").read_text("utf-8"))
    return list(zip([ANN, ANN, BOB, ANN, BOB, ANN], demo["submissions"], strict=True))


def await_mail(rig, total):
    deadline = time.monotonic() + 300
    while len(rig.mail.received) < total:
        assert time.monotonic() < deadline, rig.log.read_text()[-3000:]
        time.sleep(0.002)


def trips(rig, first_address):
    """Plays the script in one game, a submission at a time. Yields the wait and the worker's CPU time."""
    addresses = dict.fromkeys((ANN, BOB), first_address)
    for sender, orders in script():
        to = addresses[sender]
        sender = sender if len({*addresses.values()}) > 1 else ANN  # the baseline never passes the turn on
        raw, mark = compose(sender, to, orders), len(rig.mail.received)
        cpu, began = cpu_seconds(rig), time.monotonic()
        assert rig.send(sender, to, raw)
        await_mail(rig, mark + 2)
        wait = time.monotonic() - began
        for player, answer in rig.mail.received[mark:]:
            assert b"application/pdf" in answer, answer[:3000].decode()
            addresses[player] = (message_from_bytes(answer)["Reply-To"] or first_address).strip()
        time.sleep(0.1)  # for the rings that find nothing left to do
        yield wait, cpu_seconds(rig) - cpu


def cpu_seconds(rig):
    """Of its workers, with all their threads. The clock's id is what Linux's clock_getcpuclockid gives."""
    return sum(time.clock_gettime(~it.pid << 3 | 2) for name, it in rig.running.items() if name.startswith("worker"))


def megabytes(pid):
    """With its children."""
    resident = int(re.search(r"Pss:\s+(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[1]) / 1024
    return resident + sum(map(megabytes, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))


def rate(rig, addresses):
    """Turns a second, when all these games send a whole turn with a battle at once."""
    (_, combat), (_, rest), *_ = script()
    mark, began = len(rig.mail.received), time.monotonic()
    for to in addresses:
        assert rig.send(ANN, to, compose(ANN, to, combat.replace("roll\n", "") + rest))
    await_mail(rig, mark + 2 * len(addresses))
    assert all(b"application/pdf" in answer for _, answer in rig.mail.received[mark:])
    return len(addresses) / (time.monotonic() - began)


def build(stack):
    few = stack.enter_context(Rig())
    addresses = few.call(league.found, GAMES + 1, FEW)
    many, bare = stack.enter_context(Rig(copy_of=few)), stack.enter_context(Rig(copy_of=few))
    many.call(league.multiply, "young", FEW - 1, MANY - 2)
    for rig in (few, many, bare):
        rig.start("listener")
        rig.start("scheduler")
        rig.start("worker 1", league.judge_nothing if rig is bare else None)
    many.start("web")
    return few, many, bare, addresses


def run():
    if missing := what_is_missing():
        print(f"The load benchmark is skipped. {missing}")
        return
    with ExitStack() as stack:
        few, many, bare, addresses = build(stack)
        young = (f"young{number}" for number in count(GAMES + 2))
        for rig in (few, many, bare):
            wait_for(rig.listens, 300)
        samples = defaultdict(list)
        for number in range(GAMES + 1):
            game = addresses[next(young)]
            runs = {"few": trips(few, game), "many": trips(many, game), "bare": trips(bare, game)}
            runs["old"] = trips(few, addresses[f"old{number + 1}"])
            for turn in zip(*runs.values(), strict=True):
                for name, sample in zip(runs, turn, strict=True):
                    samples[name] += [sample] if number else []
        wait, cpu = ({name: median(it[index] for it in each) for name, each in samples.items()} for index in (0, 1))
        yield Result("SMTP in to PDF out, to a task that judges nothing", wait["few"], wait["bare"], 3)
        for kind, cost in (("wait", wait), ("worker's CPU", cpu)):
            yield Result(f"a turn's {kind} at {MANY} games, to {FEW}", cost["many"], cost["few"], 1.2)
            yield Result(
                f"a turn's {kind} in round {league.OLD}, to round {league.YOUNG}", cost["old"], cost["few"], 1.5
            )

        one = rate(many, [addresses[next(young)] for _ in range(BURST)])
        many.start("worker 2")
        rate(many, [addresses[next(young)] for _ in range(BURST // 2)])  # until the second worker is warm
        two = rate(many, [addresses[next(young)] for _ in range(BURST)])
        print(f"turns a second at {MANY} games: {one:.1f} with one worker, {two:.1f} with two")
        print("memory:", ", ".join(f"{name} {megabytes(it.pid):.0f} MB" for name, it in many.running.items()))
        print(f"load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
