"""Timing several jobs in one run, so that only their ratios matter."""

import resource
import time
from typing import NamedTuple

RUNS = 9


class Result(NamedTuple):
    name: str
    value: float
    baseline: float
    target: float  # the most that value / baseline may be
    unit: str = "s"


def plain_loop():
    return sum(i * i for i in range(10_000_000))


def cpu_seconds():
    """Of this process and its finished children. Other work on the machine hardly changes it."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def best_times(jobs, runs=RUNS):
    """The jobs take turns, so that a busy spell slows them all alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(runs):
        for index, job in enumerate(jobs):
            before = cpu_seconds()
            job()
            best[index] = min(best[index], cpu_seconds() - before)
    return best
