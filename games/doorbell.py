"""Waking a worker. The work itself is in the database, so a ring that is lost costs only a delay."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)

ADVANCE = "games.advance"
COMPUTER = "games.computer"
DELIVER = "games.deliver"
INVITE = "games.invite"
SWEEP = "games.sweep"
PRUNE = "games.prune"

_heard: ContextVar[tuple[str, list[str]]] = ContextVar("heard")


@contextmanager
def answering(task: str, work: Callable[[], None]) -> Iterator[None]:
    """If the block rings for this task, do its work here afterwards, once. That saves the way through the broker."""
    rings: list[str] = []
    token = _heard.set((task, rings))
    try:
        yield
    finally:
        _heard.reset(token)
    if rings:
        work()


def ring(task: str, *arguments: int) -> None:
    """Once the transaction, if any, is committed."""
    if (heard := _heard.get(None)) and heard[0] == task:
        heard[1].append(task)
        return

    def send() -> None:
        try:
            current_app.send_task(task, arguments, retry=False)
        except Exception as error:  # each broker fails in its own way
            logger.warning("The broker did not take %s, which is left to the sweep: %s", task, error)

    transaction.on_commit(send)
