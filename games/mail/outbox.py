"""Sending what is in the outbox. A failure here never touches a game."""

import logging
import smtplib
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from games.mail import bounces
from games.mail.composing import compose
from games.models import OutgoingMail

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)  # after which a worker is taken to have died
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=10), timedelta(hours=1)
PATIENCE = timedelta(days=7)


def due() -> QuerySet[OutgoingMail]:
    return OutgoingMail.objects.filter(due_at__lte=timezone.now())


def deliver() -> None:
    """Send all that is due, oldest first. Any number of workers may run this at once."""
    while mail := due().order_by("id").first():
        if not due().filter(pk=mail.pk).update(due_at=timezone.now() + LEASE, attempts=F("attempts") + 1):
            continue
        mail.attempts += 1
        try:
            compose(mail).send()
        except Exception as error:
            _postpone(mail, error)
            if isinstance(error, OSError) and not isinstance(error, smtplib.SMTPRecipientsRefused):
                return  # the server is down or hangs, and waiting on it for each mail would hold up the games
        else:
            OutgoingMail.objects.filter(pk=mail.pk).update(due_at=None, sent_at=timezone.now(), last_error="")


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
    failed = OutgoingMail.objects.filter(due_at__isnull=False).exclude(last_error="")
    return failed.exclude(last_error__startswith=smtplib.SMTPRecipientsRefused.__name__)
