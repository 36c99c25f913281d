"""Mail that belongs to no game. It is sent at once, while someone waits for it."""

import logging
from email.utils import formataddr

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string

logger = logging.getLogger(__name__)


def send(address: str, subject: str, template: str, context: dict[str, object]) -> bool:
    """Whether the mail server took it."""
    body = render_to_string(template, context | {"site": settings.SITE_URL}, using="mail")
    sender = formataddr(("Adjudicator", settings.REFEREE_ADDRESS))
    try:
        EmailMessage(subject, body, sender, [address], headers={"Auto-Submitted": "auto-generated"}).send()
    except (OSError, ValueError) as error:
        logger.warning('The mail "%s" was not sent. %s: %s', subject, type(error).__name__, error)
        return False
    return True
