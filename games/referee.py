"""The one place that advances a game."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db import DatabaseError, IntegrityError, InterfaceError, OperationalError, connection, transaction
from django.db.models import F, Max
from django.utils import timezone

from adjudicator.errors import Diverged
from adjudicator.exchange import plain
from adjudicator.report.answer import after_the_answer
from games import ledger, letters
from games.finding import Finding
from games.hearing import hear
from games.models import Game, Prompt, Submission
from games.moderation import sitting
from games.operations.watchdog import cpu_limit
from games.submitting import has_sent, submit

__all__ = ["advance", "has_sent", "submit"]

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=60)  # after which a worker is taken to have died
MOST_ATTEMPTS = 3
MOST_CPU_SECONDS = 15  # for one attempt


def advance(game_id: int) -> None:
    """Judge the game's pending submissions, oldest first. Any number of workers may run this at once."""
    while submission := _claim(game_id):
        try:
            _judge(submission)
        except (InterfaceError, OperationalError):
            _excuse(submission.pk)
            raise  # the sweep comes back to it when the lease ends
        except DatabaseError:
            raise
        except Exception:
            logger.exception("The judge failed on %s", submission)
            _release(submission)


def _claim(game_id: int) -> Submission | None:
    """The lease only saves work and counts crashes. It is `_commit` that keeps a game consistent."""
    pending = Submission.objects.filter(game_id=game_id, status=Submission.Status.PENDING)
    oldest, now = pending.order_by("id").values_list("pk", flat=True).first(), timezone.now()
    if oldest and pending.filter(pk=oldest, due_at__lte=now).update(due_at=now + LEASE, attempts=F("attempts") + 1):
        return Submission.objects.select_related("seat", "author", "prompt").get(pk=oldest)
    return None


def _release(submission: Submission) -> None:
    """To be tried again at once, unless even parking it has failed."""
    if submission.attempts <= MOST_ATTEMPTS:
        Submission.objects.filter(pk=submission.pk).update(due_at=timezone.now())


def _excuse(submission_id: int) -> None:
    """A database that fails is no fault of the orders, so this attempt does not count towards parking them."""
    with suppress(InterfaceError, OperationalError):
        if not connection.is_usable():
            connection.close()
        Submission.objects.filter(pk=submission_id).update(attempts=F("attempts") - 1)


def _judge(submission: Submission) -> None:
    """Judge outside any transaction, and again if another input got in first."""
    while True:
        # Read before the game itself: whatever is committed after this takes our number.
        sequence = (Submission.objects.filter(game=submission.game_id).aggregate(last=Max("sequence"))["last"] or 0) + 1
        submission.game = Game.objects.get(pk=submission.game_id)
        prompt = submission.game.open_prompt
        if _commit(submission, sequence, prompt, _find(submission, prompt)):
            return


def _find(submission: Submission, prompt: Prompt | None) -> Finding:
    if submission.attempts > MOST_ATTEMPTS:
        return _parked(f"it failed on them {MOST_ATTEMPTS} times")
    try:
        with cpu_limit(MOST_CPU_SECONDS):
            return sitting.hear(submission, prompt) if submission.seat.is_chair else hear(submission, prompt)
    except Diverged as error:
        return _parked(str(error))


def _parked(cause: str) -> Finding:
    return Finding(
        Submission.Status.PARKED,
        f"The referee could not judge these orders: {cause}. This is no fault of yours. "
        "No die was shown, nothing has changed, and the moderator has been told.",
    )


def _commit(submission: Submission, sequence: int, prompt: Prompt | None, finding: Finding) -> bool:
    """Store the finding and its mail together. False if the sequence number has been taken."""
    pending = Submission.objects.filter(pk=submission.pk, status=Submission.Status.PENDING)
    with transaction.atomic():
        try:
            ours = pending.update(
                sequence=sequence, status=finding.status, answer=finding.answer, refused=finding.refused
            )
        except IntegrityError:
            return False  # and Django rolls back
        if not ours:
            return True  # another worker has judged it
        submission.status, submission.answer = finding.status, finding.answer
        if finding.standing is not None:
            submission.seat.standing_orders.create(submission=submission, plans=plain(finding.standing))
        play = ledger.enter(submission, prompt, finding.ruling, finding.frozen) if finding.ruling and prompt else None
        for deed in finding.deeds:
            deed()
        if play and finding.ruling:
            letters.announce_play(play, after_the_answer(finding.ruling))
        else:
            letters.answer(submission)
    facts = {"game": submission.game.name, "submission": submission.pk, "status": finding.status}
    logger.info("Judged %s: %s", submission, finding.status, extra=facts)
    return True
