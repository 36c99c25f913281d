"""Celery tasks. Each can run twice without harm."""

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from games import clock, computer, doorbell, health, referee
from games.lobby import mailing
from games.mail import outbox
from games.models import Heartbeat, Submission
from games.operations import pruning

_postman = outbox.Postman()


@shared_task(name=doorbell.ADVANCE)
def advance(game_id: int) -> None:
    with doorbell.answering(doorbell.DELIVER, _postman.make_a_round):
        referee.advance(game_id)


@shared_task(name=doorbell.COMPUTER)
def play_for_the_computer(game_id: int) -> None:
    computer.play(game_id)


@shared_task(name=doorbell.DELIVER)
def deliver() -> None:
    _postman.make_a_round()


@shared_task(name=doorbell.INVITE)
def invite() -> None:
    mailing.send(mailing.unmailed())


@shared_task(name=doorbell.SWEEP)
def sweep() -> None:
    """Ring again for whatever is due."""
    health.beat(Heartbeat.Part.WORKER)
    due = Submission.objects.filter(status=Submission.Status.PENDING, due_at__lte=timezone.now())
    for game_id in due.values_list("game_id", flat=True).distinct():
        doorbell.ring(doorbell.ADVANCE, game_id)
    for game_id in computer.due().values_list("game_id", flat=True):
        doorbell.ring(doorbell.COMPUTER, game_id)
    if outbox.due().exists():
        doorbell.ring(doorbell.DELIVER)
    if mailing.due().exists():
        doorbell.ring(doorbell.INVITE)
    if health.takes_mail():
        clock.sweep()


@shared_task(name=doorbell.PRUNE)
def prune() -> None:
    pruning.prune(settings.KEEP_MAIL_DAYS)
