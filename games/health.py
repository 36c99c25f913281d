"""Whether the parts of the service are up."""

from datetime import timedelta

from django.conf import settings
from django.db import Error
from django.utils import timezone

from games.models import Heartbeat

BEAT_SECONDS = 5
SILENCE = timedelta(seconds=60)  # a worker may be busy for a while with a large battle or a slow mail server


def beat(part: Heartbeat.Part, address: str = "") -> None:
    """One statement, so that a process that hangs holds no lock against the others."""
    Heartbeat.objects.bulk_create(
        [Heartbeat(part=part, beat_at=timezone.now(), address=address)],
        update_conflicts=True,
        unique_fields=["part"],
        update_fields=["beat_at", "address"],
    )


def living() -> dict[str, Heartbeat]:
    return Heartbeat.objects.filter(beat_at__gte=timezone.now() - SILENCE).in_bulk()


def parts_up() -> dict[str, bool]:
    try:
        up = {"database", *living()}
    except Error:
        up = set()
    unused = () if settings.IMAP_URL else (Heartbeat.Part.MAILBOX,)
    return {part: part in up for part in ("database", *Heartbeat.Part.values) if part not in unused}


def takes_mail() -> bool:
    parts = parts_up()
    return parts[Heartbeat.Part.LISTENER] and parts.get(Heartbeat.Part.MAILBOX, True)
