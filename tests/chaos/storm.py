"""Games played by mail while things break."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Event

PARTS = ["listener", "worker 1", "worker 2", "scheduler 1", "scheduler 2"]
LEAD = 0.15  # how far the games may get ahead of the faults, so that the faults fall on work in progress
PATIENCE_SECONDS = 180  # without a new report


class Stalled(Exception):
    pass


class Storm:
    def __init__(self, rig, tables, faults, seed):
        self.rig, self.tables, self.rng = rig, {table.name: table for table in tables}, random.Random(seed)
        self.steps = sum(len(table.script.steps) for table in tables)
        self.done, self.restarts, self._read, self._over = Counter(), Counter(), 0, Event()
        kinds = {
            "worker killed": lambda: self._kill("worker"),
            "listener killed": lambda: self._kill("listener"),
            "scheduler killed": lambda: self._kill("scheduler"),
            "Redis flushed": rig.redis.flush,
            "Redis restarted": self._restart_redis,
            "database connections dropped": rig.drop_connections,
            "mail server refused": lambda: rig.mail.troubles.append("refuse"),
            "mail server hung": lambda: rig.mail.troubles.append(self.rng.choice(["hang", "keep and hang"])),
        }
        weighted = [
            *kinds.items(),
            *[(name, kinds[name]) for name in ("worker killed", "database connections dropped")],
        ]
        self._plan = [weighted[number % len(weighted)] for number in range(faults)]
        self.rng.shuffle(self._plan)

    def blow(self, tell):
        """Until every game has followed its script and every fault has struck."""
        for name in PARTS:
            self.rig.start(name)
        with ThreadPoolExecutor(8) as post:
            try:
                self._play(post, tell)
            except BaseException:
                self._over.set()
                raise

    def _play(self, post, tell):
        posted, progress, since = [], 0, time.monotonic()
        while progress < 1 or self.done.total() < len(self._plan) or not all(each.done() for each in posted):
            time.sleep(self.rng.uniform(0, 0.2))
            self.tend()
            struck = self.done.total() / len(self._plan)
            for table in self.tables.values():
                if table.is_ready and sum(each.sent for each in self.tables.values()) <= (struck + LEAD) * self.steps:
                    letter = table.write()
                    posted += [post.submit(self._post, table, delay, *letter) for delay in (0, self.rng.choice([0, 1]))]
            reported = sum(table.reports for table in self.tables.values()) / (self.steps + len(self.tables))
            if reported > progress:
                progress, since = reported, time.monotonic()
            elif time.monotonic() - since > PATIENCE_SECONDS:
                raise Stalled(f"No report has come for {PATIENCE_SECONDS} seconds.")
            if struck < 1 and struck * (1 - LEAD) <= progress:
                name, strike = self._plan[self.done.total()]
                strike()
                self.done[name] += 1
                if self.done.total() % 50 == 0:
                    tell(f"{self.done.total()} faults, {progress:.0%} of the reports")
        for each in posted:
            each.result()

    def tend(self):
        """Start what has died, as systemd would, and hand out the mail."""
        for name, process in list(self.rig.running.items()):
            if not process.is_alive():
                self.restarts[name.split()[0]] += 1
                self.rig.start(name)
        for recipient, mail in self.rig.mail.read(self._read):
            self._read += 1
            self.tables[recipient.partition("@")[2].partition(".")[0]].read(recipient, mail)

    def _post(self, table, delay, message_id, *envelope):
        """As a mail server does: again and again, until it is taken."""
        while not self._over.wait(delay):
            if self.rig.send(*envelope):
                table.acknowledged.add(message_id)
                return
            delay = 0.3

    def _kill(self, part):
        name = self.rng.choice([name for name in PARTS if name.startswith(part)])
        self.rig.kill(name)
        self.rig.start(name)

    def _restart_redis(self):
        self.rig.redis.kill()
        time.sleep(self.rng.uniform(0, 0.5))
        self.rig.redis.start()
