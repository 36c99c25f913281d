"""Mail that belongs to no game. It goes at once and its text is never stored, since it holds a secret link."""

import logging
from email.utils import formataddr, make_msgid

from django.conf import settings
from django.template.loader import render_to_string

from accounts.signing import SignedMail

logger = logging.getLogger(__name__)


def failure_to_send(address: str, subject: str, template: str, context: dict[str, object]) -> Exception | None:
    """Send it, and give what went wrong, if anything. The caller must tell someone, or try again."""
    body = render_to_string(template, context | {"site": settings.SITE_URL}, using="mail")
    sender = formataddr(("Adjudicator", settings.REFEREE_ADDRESS))
    message_id = make_msgid(domain=settings.REFEREE_ADDRESS.rpartition("@")[2])
    headers = {"Message-ID": message_id, "Auto-Submitted": "auto-generated"}
    try:
        SignedMail(subject, body, sender, [address], headers=headers).send()
    except (OSError, ValueError) as error:
        logger.warning('The mail "%s" was not sent. %s: %s', subject, type(error).__name__, error)
        return error
    return None


def send(address: str, subject: str, template: str, context: dict[str, object]) -> bool:
    """Whether the mail server took it."""
    return failure_to_send(address, subject, template, context) is None
