"""Running several processes as one: each is started again if it dies, and all stop together."""

import logging
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence

logger = logging.getLogger(__name__)

GRACE_SECONDS = 15
RESTART_SECONDS = 1


class FailedToStart(Exception):
    pass


class Supervisor:
    def __init__(self, modules: Mapping[str, Sequence[str]], environment: Mapping[str, str]) -> None:
        """`modules` gives each process's name, and what follows `python -m`."""
        self._modules, self._environment = modules, environment
        self._running: dict[str, subprocess.Popen[bytes]] = {}
        self._stopping = False

    def run(self, is_ready: Callable[[], bool], on_ready: Callable[[], None]) -> None:
        """Until SIGTERM, SIGINT or SIGHUP."""
        for signum in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(signum, self._ask_to_stop)
        try:
            for name in self._modules:
                self._start(name)
            while not self._stopping and not is_ready():
                for name in self._dead():
                    raise FailedToStart(f"The {name} process stopped as it started. Its message is above.")
                time.sleep(0.1)
            if not self._stopping:
                on_ready()
            self._watch()
        finally:
            self._stop_all()

    def _ask_to_stop(self, *_: object) -> None:
        self._stopping = True

    def _start(self, name: str) -> None:
        # -P keeps the working directory from shadowing our packages, some of which have common names.
        command = [sys.executable, "-P", "-m", *self._modules[name]]
        self._running[name] = subprocess.Popen(command, env=self._environment, stdin=subprocess.DEVNULL)

    def _dead(self) -> list[str]:
        return [name for name, process in self._running.items() if process.poll() is not None and not self._stopping]

    def _watch(self) -> None:
        while not self._stopping:
            time.sleep(0.2)
            for name in self._dead():
                logger.error("The %s process stopped with status %s, and restarts.", name, self._running[name].poll())
                time.sleep(RESTART_SECONDS)
                self._start(name)

    def _stop_all(self) -> None:
        for process in self._running.values():
            process.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for process in self._running.values():
            try:
                process.wait(max(deadline - time.monotonic(), 0))
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()
