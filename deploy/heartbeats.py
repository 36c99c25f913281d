"""The scheduler and the workers each say that they live, so that /health/ can tell which of them is down."""

import logging
from typing import Any

from celery import beat, bootsteps
from django.db import Error, connection

from games import health
from games.models import Heartbeat

logger = logging.getLogger(__name__)


def pulse(part: Heartbeat.Part) -> None:
    try:
        health.beat(part)
    except Error as error:
        logger.warning("The %s cannot reach the database: %s", part, error)
        connection.close()


class Scheduler(beat.Scheduler):
    """The schedule is fixed, so it needs no file. Any number may run, since every task can run twice."""

    def apply_entry(self, *arguments: Any, **options: Any) -> None:
        pulse(Heartbeat.Part.SCHEDULER)
        super().apply_entry(*arguments, **options)


class WorkerPulse(bootsteps.StartStopStep):
    """Runs while the worker is connected to the broker."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _timer: Any = None

    def start(self, parent: Any) -> None:
        self._timer = parent.timer.call_repeatedly(health.BEAT_SECONDS, pulse, (Heartbeat.Part.WORKER,))

    def stop(self, parent: Any) -> None:
        if self._timer:
            self._timer.cancel()
