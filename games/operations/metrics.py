"""Metrics for Prometheus. All are read from the database, so any web process gives those of the whole site."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from statistics import median

from django.db.models import Count, Min
from django.utils import timezone
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from games.models import Game, IncomingMail, OutgoingMail, Submission
from games.operations.vitals import vitals

RECENT = 200  # mails


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        parts = vitals()
        yield _by("up", "Whether a part works, as at /health/.", "part", parts)
        if parts["database"]:
            yield from _work()
            yield from _mail()


def exposition() -> bytes:
    registry = CollectorRegistry()
    registry.register(_Site())
    return generate_latest(registry)


def _work() -> Iterator[Metric]:
    games = {"running": Game.objects.filter(ended_at=None).count(), "over": Game.objects.exclude(ended_at=None).count()}
    yield _by("games", "Games.", "state", games)
    statuses = dict.fromkeys(Submission.Status.values, 0)
    statuses.update(Submission.objects.values_list("status").annotate(Count("pk")))
    yield _by("submissions", "Submissions, by what came of them.", "status", statuses)
    oldest = Submission.objects.filter(status=Submission.Status.PENDING).aggregate(at=Min("received_at"))["at"]
    yield _gauge("pending_age_seconds", "How long the oldest submission has waited to be judged.", _age(oldest))


def _mail() -> Iterator[Metric]:
    unsent = OutgoingMail.objects.filter(due_at__isnull=False).aggregate(count=Count("pk"), at=Min("created_at"))
    yield _gauge("unsent_mails", "Mails in the outbox.", unsent["count"])
    yield _gauge("unsent_age_seconds", "How long the oldest of them has waited.", _age(unsent["at"]))
    held = IncomingMail.objects.filter(fate=IncomingMail.Fate.HELD).count()
    yield _gauge("held_mails", "Incoming mails that are held for a person.", held)
    recent = OutgoingMail.objects.order_by("-id").values_list("answers__received_at", "sent_at")[:RECENT]
    if waits := [(sent - received).total_seconds() for received, sent in recent if received and sent]:
        yield _gauge(
            "answer_seconds", f"Median from orders in to answer out, in the last {RECENT} mails.", median(waits)
        )


def _age(since: datetime | None) -> float:
    return (timezone.now() - since).total_seconds() if since else 0


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"adjudicator_{name}", meaning, value)


def _by(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(f"adjudicator_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
