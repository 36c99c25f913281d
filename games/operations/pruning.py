"""Forgetting what no game needs. The orders that a mail brought are stored apart from it, for good."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from games.models import IncomingMail


def prune(days: int) -> int:
    """Delete incoming mail that is older, and expired sign-ins. Gives the number of mails."""
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    may_be_released = Q(
        fate=IncomingMail.Fate.HELD, reply_address__isnull=False, reply_address__seat__game__ended_at=None
    )
    old = IncomingMail.objects.filter(received_at__lt=now - timedelta(days=days)).exclude(may_be_released)
    return old.only("pk").delete()[1].get(IncomingMail._meta.label, 0)
