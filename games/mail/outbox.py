"""Sending what is in the outbox. A failure here never touches a game."""

import logging
import math
import smtplib
import time
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games import doorbell
from games.mail import bounces
from games.mail.composing import compose
from games.models import OutgoingMail

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)  # after which a worker is taken to have died
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=10), timedelta(hours=1)
PATIENCE = timedelta(days=7)
UNTRIED = timedelta(minutes=10)  # mail that has not had its turn by then waits behind a fault


def due() -> QuerySet[OutgoingMail]:
    return OutgoingMail.objects.filter(due_at__lte=timezone.now())


def deliver(seconds: float = math.inf) -> float:
    """Send what is due, oldest first, and leave to another ring what cannot be begun in so many seconds.

    Gives the time lost on a server that failed. Any number of workers may run this at once.
    """
    end = time.monotonic() + seconds
    while mail := due().order_by("id").first():
        if not due().filter(pk=mail.pk).update(due_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
            continue
        mail.attempts += 1
        if lost := _send(mail):
            return lost
        if time.monotonic() > end:
            doorbell.ring(doorbell.DELIVER)
            break
    return 0


def _send(mail: OutgoingMail) -> float:
    began = None
    try:
        letter = compose(mail)
        began = time.monotonic()
        letter.send()
    except Exception as error:
        is_server_down = isinstance(error, OSError) and not isinstance(error, smtplib.SMTPRecipientsRefused)
        lost = time.monotonic() - began if began and is_server_down else 0
        _postpone(mail, error)
        return lost
    OutgoingMail.objects.filter(pk=mail.pk).update(due_at=None, sent_at=timezone.now(), last_error="")
    logger.info("Sent mail %s", mail.pk, extra={"game": mail.game.name, "mail": mail.pk, "attempts": mail.attempts})
    return 0


class Postman:
    """Keeps one worker's sending from holding up its judging."""

    ROUND_SECONDS = 2
    REST = 3  # times as long as was lost, so a server that hangs takes at most a quarter of the worker's time

    def __init__(self) -> None:
        self._rests_until = 0.0

    def make_a_round(self) -> None:
        if time.monotonic() >= self._rests_until:
            lost = deliver(self.ROUND_SECONDS)
            self._rests_until = time.monotonic() + self.REST * lost


def _postpone(mail: OutgoingMail, error: Exception) -> None:
    now, problem = timezone.now(), f"{type(error).__name__}: {error}"
    wait = min(FIRST_RETRY * 2 ** min(mail.attempts - 1, 16), LONGEST_RETRY)
    again = now + wait if now - mail.created_at < PATIENCE else None
    outlook = f"will be tried again in {wait}" if again else "is given up"
    logger.warning(
        "Mail %s was not sent, and %s. %s", mail.pk, outlook, problem, exc_info=not isinstance(error, OSError)
    )
    OutgoingMail.objects.filter(pk=mail.pk, sent_at=None).update(due_at=again, last_error=problem)
    is_refused = isinstance(error, smtplib.SMTPRecipientsRefused) and all(
        code >= 500 for code, _ in error.recipients.values()
    )
    if not again or (is_refused and mail.attempts == 1):
        with transaction.atomic():
            bounces.note(bounces.Failure(mail.game, mail.recipient, is_permanent=True, reason=problem))


def stuck() -> QuerySet[OutgoingMail]:
    """Mail that waits on a fault of ours, not on its recipient's address."""
    is_fresh = Q(last_error="", created_at__gt=timezone.now() - UNTRIED)
    failed = OutgoingMail.objects.filter(due_at__isnull=False).exclude(is_fresh)
    return failed.exclude(last_error__startswith=smtplib.SMTPRecipientsRefused.__name__)
