"""Stopping work that would never end. A worker does one thing at a time, so it would hold up every game."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class RanAway(Exception):
    pass


@contextmanager
def cpu_limit(seconds: float) -> Iterator[None]:
    """Raises RanAway. Counts CPU time, so a busy machine does not set it off. Only a main thread can be stopped."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise RanAway(f"Stopped after {seconds:g} seconds of CPU time.")

    before = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
