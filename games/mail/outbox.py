"""Sending what is in the outbox. A failure here never touches a game."""

import logging
import smtplib
from datetime import timedelta
from email.utils import format_datetime, formataddr

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.db.models import F, QuerySet
from django.utils import timezone

from games.mail.folder import FolderBackend
from games.models import OutgoingMail
from games.reports.pdf import pdf_of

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


def compose(mail: OutgoingMail) -> EmailMessage:
    """Every attempt gives the same Message-ID, so a reader's program shows a repeat once."""
    headers = {
        "Message-ID": mail.message_id,
        "Date": format_datetime(mail.created_at),
        "Auto-Submitted": "auto-replied" if mail.answers else "auto-generated",
    }
    if mail.answers and mail.answers.message_id:
        headers["In-Reply-To"] = headers["References"] = mail.answers.message_id
    return EmailMessage(
        mail.subject,
        mail.body,
        formataddr(("Adjudicator", settings.REFEREE_ADDRESS)),
        [mail.recipient],
        reply_to=[mail.reply_address.address] if mail.reply_address else None,
        headers=headers,
        attachments=[(report.filename, pdf_of(report), "application/pdf") for report in mail.reports.all()],
        # No server can deliver to .invalid (RFC 2606), which is where the demo's players are.
        connection=FolderBackend() if mail.recipient.endswith(".invalid") else get_connection(),
    )
