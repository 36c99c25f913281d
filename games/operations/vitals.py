"""All that /health/ tells."""

from datetime import timedelta

from celery import current_app
from django.conf import settings
from django.db import Error
from django.utils import timezone

from games import health
from games.lobby import mailing
from games.mail import outbox

LONGEST_DELAY = timedelta(minutes=10)  # of a mail, for a fault of ours


def vitals() -> dict[str, bool]:
    parts = health.parts_up()
    return parts | {"broker": _broker_answers(), "outbox": parts["database"] and _outbox_moves()}


def _broker_answers() -> bool:
    try:
        with current_app.connection_for_write() as connection:
            connection.SimpleQueue(settings.QUEUE).close()
    except Exception:  # each broker fails in its own way
        return False
    return True


def _outbox_moves() -> bool:
    long_ago = timezone.now() - LONGEST_DELAY
    late = outbox.stuck().filter(created_at__lt=long_ago), mailing.stuck().filter(offered_at__lt=long_ago)
    try:
        return not any(mails.exists() for mails in late)
    except Error:
        return False
