"""The Celery app: on Redis if there is one, and otherwise on a SQLite file."""

import gc
import os
import sqlite3
import sys
from contextlib import closing
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections

from games import doorbell

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "deploy.settings")

SWEEP_SECONDS = 5
TIDY = "deploy.tidy_broker"
_OBJECTS_IN_A_TASK, _OBJECTS_BETWEEN_TASKS = 100_000, 20_000  # new ones, before the collector looks for cycles

app = Celery("adjudicator", include=["games.tasks"])
app.conf.update(
    task_default_queue=settings.QUEUE,
    task_ignore_result=True,
    worker_enable_remote_control=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    beat_scheduler="deploy.heartbeats:Scheduler",
    beat_schedule={
        "sweep": {"task": doorbell.SWEEP, "schedule": SWEEP_SECONDS},
        "prune": {"task": doorbell.PRUNE, "schedule": 60 * 60},
    },
)
app.conf["CELERY_DB_REUSE_MAX"] = sys.maxsize  # or Celery would connect anew for every task
app.set_default()
app.steps["consumer"].add("deploy.heartbeats:WorkerPulse")

if settings.REDIS_URL:
    app.conf["broker_url"] = settings.REDIS_URL
    # A dead broker must not keep the listener from answering.
    app.conf.broker_transport_options = {"socket_connect_timeout": 2, "socket_timeout": 10, "max_retries": 0}
else:
    from kombu.transport.sqlalchemy import Transport

    Transport.polling_interval = 0.1  # as an option, it would be handed to SQLAlchemy and fail
    app.conf["broker_url"] = f"sqla+sqlite:///{settings.BROKER_FILE}"
    app.conf.broker_transport_options = {"connect_args": {"timeout": 30}}
    app.conf.beat_schedule["tidy"] = {"task": TIDY, "schedule": 600}


def prepare_broker() -> None:
    """Make the SQLite broker's tables and queue before several processes race to."""
    if not settings.REDIS_URL:
        with closing(sqlite3.connect(settings.BROKER_FILE, timeout=30)) as broker:
            broker.execute("PRAGMA journal_mode=WAL")
        with app.connection_for_write() as connection:
            connection.SimpleQueue(settings.QUEUE).close()


@app.task(name=TIDY)
def tidy_broker() -> None:
    """The SQLite broker keeps every message that it has delivered."""
    with closing(sqlite3.connect(settings.BROKER_FILE, timeout=30)) as broker, broker:
        broker.execute("DELETE FROM kombu_message WHERE NOT visible")


@signals.setup_logging.connect
def keep_our_logs(**_: Any) -> None:
    """With a receiver here, Celery leaves the logging settings alone."""


@signals.task_prerun.connect
def check_the_database(task: Any, **_: Any) -> None:
    """As Django does before a request: a connection that is old or broken is replaced."""
    if not task.request.is_eager:
        close_old_connections()


@signals.worker_ready.connect
def tune_the_interpreter(**_: Any) -> None:
    gc.freeze()  # what has been imported stays for good, so no collection need look through it again
    sys.setswitchinterval(0.0005)  # a thread that sends mail waits this long after each answer of the server


@signals.task_prerun.connect
def put_off_collecting(**_: Any) -> None:
    """A report makes thousands of small objects, and hardly a cycle. Garbage can wait until nobody else does."""
    gc.set_threshold(_OBJECTS_IN_A_TASK)


@signals.task_postrun.connect
def collect_again(**_: Any) -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_TASKS)


@signals.beat_init.connect
def sweep_at_once(sender: Any, **_: Any) -> None:
    """Work left from before a restart should not wait for the first tick."""
    sender.scheduler.apply_entry(sender.scheduler.schedule["sweep"])
