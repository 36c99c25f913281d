"""Celery tasks. Each can run twice without harm."""

from celery import shared_task
from django.utils import timezone

from games import clock, computer, doorbell, health, referee
from games.mail import outbox
from games.models import Heartbeat, Submission


@shared_task(name=doorbell.ADVANCE)
def advance(game_id: int) -> None:
    referee.advance(game_id)


@shared_task(name=doorbell.COMPUTER)
def play_for_the_computer(game_id: int) -> None:
    computer.play(game_id)


@shared_task(name=doorbell.DELIVER)
def deliver() -> None:
    outbox.deliver()


@shared_task(name=doorbell.SWEEP)
def sweep() -> None:
    """Ring again for whatever is due. That this runs shows that scheduler, broker and worker all work."""
    health.beat(Heartbeat.Part.WORKER)
    due = Submission.objects.filter(status=Submission.Status.PENDING, due_at__lte=timezone.now())
    for game_id in due.values_list("game_id", flat=True).distinct():
        doorbell.ring(doorbell.ADVANCE, game_id)
    for game_id in computer.due().values_list("game_id", flat=True):
        doorbell.ring(doorbell.COMPUTER, game_id)
    if outbox.due().exists():
        doorbell.ring(doorbell.DELIVER)
    if all(health.parts_up().values()):
        clock.sweep()
