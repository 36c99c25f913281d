"""Sending what is in the outbox. A failure here never touches a game."""

import logging
import math
import smtplib
import time
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from datetime import timedelta

from django.core.mail.backends.base import BaseEmailBackend
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games import doorbell
from games.mail import bounces, smtp
from games.mail.composing import Letter, compose, way_to
from games.mail.enclosures import Shelf
from games.models import OutgoingMail
from games.operations.watchdog import cpu_limit

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=2)  # after which a worker is taken to have died
FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=10), timedelta(hours=1)
SIDE_BY_SIDE = 2  # connections of one worker to the mail server. Providers allow few
PATIENCE = timedelta(days=7)
MOST_CPU_SECONDS = 45  # for one mail, with its reports
UNTRIED = timedelta(minutes=10)  # mail that has not had its turn by then waits behind a fault


def due() -> QuerySet[OutgoingMail]:
    return OutgoingMail.objects.filter(due_at__lte=timezone.now())


def deliver(seconds: float = math.inf) -> float:
    """Send what is due, oldest first, and leave to another ring what cannot be begun in so many seconds.

    Gives the time lost on a server that failed. Any number of workers may run this at once.
    """
    end = time.monotonic() + seconds
    shelf = Shelf()
    while mails := _next():
        if lost := _send(mails, shelf):
            return lost
        if time.monotonic() > end:
            doorbell.ring(doorbell.DELIVER)
            break
    return 0


def _next() -> list[OutgoingMail]:
    """The oldest that can go side by side. Each reader's mail stays in its order."""
    most = SIDE_BY_SIDE if smtp.is_in_use() else 1
    oldest = due().select_related("game", "reply_address", "answers").order_by("id")
    mails: dict[str, OutgoingMail] = {}
    for mail in oldest[:most]:
        if mails.setdefault(mail.recipient, mail) is not mail:
            break
    return [*mails.values()]


def _send(mails: list[OutgoingMail], shelf: Shelf) -> float:
    """Only the wait for the server is left to other threads."""
    ours, lost = _claim(mails), 0.0
    letters = {mail: Future[Letter]() for mail in ours}
    with ThreadPoolExecutor(len(mails)) as couriers:
        trips = {couriers.submit(_hand_over, way_to(mail.recipient), letters[mail]): mail for mail in ours}
        _compose(letters, shelf)
        for trip in as_completed(trips):
            failure, seconds = trip.result()
            if failure is None:
                _note_sent(trips[trip])
                continue
            _postpone(trips[trip], failure)
            if isinstance(failure, OSError) and not isinstance(failure, smtplib.SMTPRecipientsRefused):
                lost = max(lost, seconds)
    shelf.store()
    return lost


def _claim(mails: list[OutgoingMail]) -> list[OutgoingMail]:
    """All at once, or another worker would draw the same reports. The lease's end tells whose it is."""
    until, ids = timezone.now() + LEASE, [mail.pk for mail in mails]
    if due().filter(pk__in=ids).update(due_at=until, attempts=F("attempts") + 1) < len(ids):
        ids = [*OutgoingMail.objects.filter(pk__in=ids, due_at=until).values_list("pk", flat=True)]
    for mail in mails:
        mail.attempts += 1
    return [mail for mail in mails if mail.pk in ids]


def _compose(letters: Mapping[OutgoingMail, Future[Letter]], shelf: Shelf) -> None:
    try:
        for mail, letter in letters.items():
            try:
                with cpu_limit(MOST_CPU_SECONDS):
                    composed = compose(mail, shelf)
                letter.set_result(composed)
            except Exception as error:
                letter.set_exception(error)
    finally:
        for letter in letters.values():
            letter.cancel()  # or a worker that is told to stop would wait for its couriers


def _hand_over(way: BaseEmailBackend, letter: Future[Letter]) -> tuple[Exception | None, float]:
    """Connects while the letter is being composed. Gives what went wrong, if anything, and how long it took."""
    began = time.monotonic()
    try:
        with way:
            way.send_messages([letter.result()])
    except Exception as error:
        return error, time.monotonic() - began
    return None, time.monotonic() - began


def _note_sent(mail: OutgoingMail) -> None:
    OutgoingMail.objects.filter(pk=mail.pk).update(due_at=None, sent_at=timezone.now(), last_error="")
    logger.info("Sent mail %s", mail.pk, extra={"game": mail.game.name, "mail": mail.pk, "attempts": mail.attempts})


class Postman:
    """Keeps one worker's sending from holding up its judging."""

    ROUND_SECONDS = 2
    REST = 3  # times as long as was lost, so a server that hangs takes at most a quarter of the worker's time

    def __init__(self) -> None:
        self._rests_until = 0.0

    def make_a_round(self) -> None:
        if time.monotonic() >= self._rests_until:
            lost = deliver(self.ROUND_SECONDS)
            self._rests_until = time.monotonic() + self.REST * lost


def _postpone(mail: OutgoingMail, error: Exception) -> None:
    now, problem = timezone.now(), f"{type(error).__name__}: {error}"
    wait = min(FIRST_RETRY * 2 ** min(mail.attempts - 1, 16), LONGEST_RETRY)
    again = now + wait if now - mail.created_at < PATIENCE else None
    outlook = f"will be tried again in {wait}" if again else "is given up"
    logger.warning(
        "Mail %s was not sent, and %s. %s",
        mail.pk,
        outlook,
        problem,
        exc_info=None if isinstance(error, OSError) else error,
    )
    OutgoingMail.objects.filter(pk=mail.pk, sent_at=None).update(due_at=again, last_error=problem)
    if not again or (smtp.is_refused_for_good(error) and mail.attempts == 1):
        with transaction.atomic():
            bounces.note(bounces.Failure(mail.game, mail.recipient, is_permanent=True, reason=problem))


def stuck() -> QuerySet[OutgoingMail]:
    """Mail that waits on a fault of ours, not on its recipient's address."""
    is_fresh = Q(last_error="", created_at__gt=timezone.now() - UNTRIED)
    failed = OutgoingMail.objects.filter(due_at__isnull=False).exclude(is_fresh)
    return failed.exclude(last_error__startswith=smtplib.SMTPRecipientsRefused.__name__)
