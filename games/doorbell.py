"""Waking a worker. The work itself is in the database, so a ring that is lost costs only a delay."""

import logging

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)

ADVANCE = "games.advance"
COMPUTER = "games.computer"
DELIVER = "games.deliver"
SWEEP = "games.sweep"
PRUNE = "games.prune"


def ring(task: str, *arguments: int) -> None:
    """Once the transaction, if any, is committed."""

    def send() -> None:
        try:
            current_app.send_task(task, arguments, retry=False)
        except Exception as error:  # each broker fails in its own way
            logger.warning("The broker did not take %s, which is left to the sweep: %s", task, error)

    transaction.on_commit(send)
