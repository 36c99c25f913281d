"""Enforcing deadlines. They live in the database and are swept; none is a delayed task."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from adjudicator.wording import counted
from games import letters, timing
from games.mail import outbox
from games.models import Game, Play, Prompt, Submission, Tick
from games.submitting import submit

Stage = Prompt.Stage

OUTAGE = timedelta(minutes=10)  # a longer gap between two sweeps
WORTH_TELLING = timedelta(hours=1)
MOST_CATCHING_UP = timedelta(hours=4)  # mail that was turned away in an outage is sent again only after a while
MOST_NOTICE = timedelta(hours=24)


def sweep() -> None:
    """To be run only while mail can come in, so that the time between two sweeps measures every outage."""
    now = timezone.now()
    _give_back_lost_time(now)
    near = _running().filter(deadline__lte=now + MOST_NOTICE).select_related("game").defer("game__start")
    for pk in [each.pk for each in near if _has_a_step_due(each, now)]:
        with transaction.atomic():
            if prompt := _running().select_for_update(of=["self"]).select_related("game", "seat").filter(pk=pk).first():
                _enforce(prompt, now)


def _has_a_step_due(prompt: Prompt, now: datetime) -> bool:
    """Most prompts near their deadline have none, and must not cost a transaction at every sweep."""
    due = timing.end_of_grace(prompt) if prompt.stage == Stage.GRACE else prompt.deadline
    assert due
    return now >= (due - _notice(prompt.game) if prompt.stage == Stage.OPEN else due)


def _notice(game: Game) -> timedelta:
    return min(timedelta(hours=game.deadline_hours) / 3, MOST_NOTICE)


def _running() -> QuerySet[Prompt]:
    return Prompt.objects.filter(closed_at=None, deadline__isnull=False, game__paused_at=None).exclude(
        stage=Stage.LAPSED
    )


@transaction.atomic
def _give_back_lost_time(now: datetime) -> None:
    tick, _ = Tick.objects.select_for_update().get_or_create(pk=1, defaults={"swept_at": now})
    gap = max(now - tick.swept_at, timedelta())
    Tick.objects.update(swept_at=tick.swept_at + gap)
    if gap <= OUTAGE:
        # A seat that we cannot write to does not know that it is awaited.
        unsent = outbox.stuck().filter(reply_address__prompt__seat=F("reply_address__seat"))
        _running().filter(pk__in=unsent.values("reply_address__prompt")).update(deadline=F("deadline") + gap)
        return
    _running().update(deadline=F("deadline") + gap + min(gap, MOST_CATCHING_UP), stage=Stage.OPEN)
    if gap >= WORTH_TELLING:
        news = f"The referee was out of service for {counted(gap // timedelta(hours=1), 'hour')}"
        for prompt in _running():
            letters.tell_seat(prompt.seat, "More time", f"{news}, so your deadline has been moved.")


def _enforce(prompt: Prompt, now: datetime) -> None:
    """One step at a time, so that nobody loses a turn without a warning."""
    game, deadline, last_chance = prompt.game, prompt.deadline, timing.end_of_grace(prompt)
    assert deadline and last_chance
    if game.submissions.filter(status=Submission.Status.PENDING).exists():
        return
    if prompt.stage == Stage.OPEN and now < deadline:
        if deadline - now <= _notice(game):
            _reach(prompt, Stage.REMINDED)
            letters.remind(prompt, "A reminder", f"This is a reminder: {game} waits for you.")
    elif deadline <= now < last_chance and prompt.stage != Stage.GRACE:
        _reach(prompt, Stage.GRACE)
        news = f"Your deadline has passed. You have until {timing.when(last_chance)}, and then the referee will"
        letters.remind(prompt, "You are late", f"{news} {game.get_when_late_display()}.")
    elif now >= last_chance:
        _lapse(prompt)


def _lapse(prompt: Prompt) -> None:
    game = prompt.game
    if prompt.kind == Prompt.Kind.QUESTION or (game.when_late == Game.WhenLate.PASS and not _is_deserted(game)):
        play_default(prompt)
    else:
        _reach(prompt, Stage.LAPSED)
        letters.tell_of_lapse(prompt)


def _is_deserted(game: Game) -> bool:
    """A game that everyone has left must not play itself for ever."""
    people = [seat for seat in game.seats.all() if not seat.is_computer]
    turns = sum(len(seat.powers) for seat in people)
    plays = Play.objects.filter(turn__game=game, submission__seat__in=people).order_by("-id")
    return sum(plays.values_list("submission__by_default", flat=True)[:turns]) == turns


def play_default(prompt: Prompt) -> None:
    """Speak for a missing seat: an empty turn, or the default answer. It takes its place in the queue."""
    _reach(prompt, Stage.LAPSED)
    text = "default" if prompt.kind == Prompt.Kind.QUESTION else "done"
    tries = prompt.submissions.filter(by_default=True).count()
    submit(prompt.seat, prompt, text, key=f"\0default {prompt.pk} {tries}", by_default=True)


def _reach(prompt: Prompt, stage: Stage) -> None:
    prompt.stage = stage
    prompt.save(update_fields=["stage"])
