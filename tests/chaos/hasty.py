"""Loaded once, by the process that all others are forked from. So a killed process is at work again in a moment.

The service's waits are cut from minutes to seconds, every task is sent twice, and some orders kill their worker.
"""

import os
import signal
from datetime import timedelta
from importlib import import_module

import django

from tests.chaos.players import POISON

django.setup()

from django.conf import settings  # noqa: E402

from adjudicator.editions import FOLDERS, edition_named  # noqa: E402
from adjudicator.opening import opening  # noqa: E402
from deploy.celery import app  # noqa: E402
from games import referee  # noqa: E402
from games.mail import outbox  # noqa: E402
from games.maps.drawing import draw  # noqa: E402
from games.maps.png import png_of  # noqa: E402

for name in ("celery.bin.celery", "celery.apps.worker", "kombu.transport.redis", "games.tasks", "games.mail.listener"):
    import_module(name)
for name in FOLDERS:
    png_of(draw(opening(edition_named(name)), ()))

referee.LEASE = outbox.LEASE = timedelta(seconds=int(os.environ["CHAOS_LEASE"]))
outbox.FIRST_RETRY, outbox.LONGEST_RETRY = timedelta(seconds=0.5), timedelta(seconds=2)
settings.EMAIL_TIMEOUT = 1
app.conf.beat_schedule["sweep"]["schedule"] = 2

_send_task, _hear = app.send_task, referee.hear


def send_twice(*arguments, **options):
    _send_task(*arguments, **options)
    return _send_task(*arguments, **options)


def hear_or_die(submission, *arguments):
    if POISON in submission.text:
        os.kill(os.getpid(), signal.SIGKILL)
    return _hear(submission, *arguments)


app.send_task, referee.hear = send_twice, hear_or_die
