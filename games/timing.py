"""A game's deadlines and absences, to read and to move. `games.clock` enforces them."""

from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from adjudicator.errors import Unusable
from adjudicator.wording import counted, quoted
from games.models import Appeal, Game, Prompt, Seat

MOST_HOURS, MOST_AWAY_DAYS = 24 * 90, 180
AWAY_WINDOW = timedelta(days=183)


@dataclass(frozen=True)
class Pace:
    """The clock that a game is founded with. These are fields of Game."""

    deadline_hours: int = 72  # 0 for no deadlines
    grace_hours: int = 24
    when_late: str = Game.WhenLate.WAIT
    away_days: int = 30

    def checked(self) -> dict[str, object]:
        """Raises Unusable."""
        for name, value, most, unit in (
            ("A deadline", self.deadline_hours, MOST_HOURS, "hours"),
            ("The grace period", self.grace_hours, MOST_HOURS, "hours"),
            ("The time away", self.away_days, MOST_AWAY_DAYS, "days"),
        ):
            if not 0 <= value <= most:
                raise Unusable(f"{name} is from 0 to {most:,} {unit}, not {value:,}.")
        if self.when_late not in Game.WhenLate.values:
            raise Unusable(f'When a player is late, a game can "wait" or "pass", not {quoted(self.when_late)}.')
        return asdict(self)


def when(moment: datetime) -> str:
    return f"{moment:%A} {moment.day} {moment:%B %Y, %H:%M} UTC"


def pace_of(game: Game) -> str:
    if not game.deadline_hours:
        return "This game has no deadlines."
    return (
        f"Orders are due within {counted(game.deadline_hours, 'hour')}. After {counted(game.grace_hours, 'hour')} "
        f"of grace, the referee will {game.get_when_late_display()}."
    )


def new_deadline(seat: Seat) -> datetime | None:
    """For a prompt that opens now. The seat's time starts when it is back, or when a paused game resumes."""
    game = seat.game
    if seat.is_chair or not game.deadline_hours:
        return None
    return (away_until(seat) or game.paused_at or timezone.now()) + timedelta(hours=game.deadline_hours)


def end_of_grace(prompt: Prompt) -> datetime | None:
    """A question has no grace, since a default is always there to be given."""
    hours = 0 if prompt.kind == Prompt.Kind.QUESTION else prompt.game.grace_hours
    return prompt.deadline and prompt.deadline + timedelta(hours=hours)


def away_until(seat: Seat) -> datetime | None:
    return seat.absences.filter(ends_at__gt=timezone.now()).values_list("ends_at", flat=True).last()


def away_left(seat: Seat) -> timedelta:
    """How long the seat may still be away, from now on."""
    now = timezone.now()
    past = seat.absences.filter(ends_at__gt=now - AWAY_WINDOW)
    used = sum((min(absence.ends_at, now) - absence.begins_at for absence in past), timedelta())
    return max(timedelta(days=seat.game.away_days) - used, timedelta())


def set_away(seat: Seat, until: datetime) -> None:
    """Stop the seat's clock until then, in place of any absence that it is in."""
    now = timezone.now()
    change = until - (away_until(seat) or now)
    seat.absences.filter(ends_at__gt=now).update(ends_at=now)
    seat.absences.create(begins_at=now, ends_at=until)
    _move(seat.prompts.all(), change)


def extend(game: Game, time: timedelta) -> None:
    """Counted from now, if the deadline has passed."""
    now = game.paused_at or timezone.now()
    game.prompts.filter(closed_at=None, deadline__lt=now).update(deadline=now)
    _move(game.prompts.all(), time)


def pause(game: Game) -> None:
    game.is_paused = True
    stop_or_start(game)


def resume(game: Game) -> None:
    game.is_paused = False
    stop_or_start(game)


def stop_or_start(game: Game) -> None:
    """The clock stands while the game is paused or an appeal is open."""
    if game.is_paused or game.appeals.filter(status=Appeal.Status.OPEN).exists():
        game.paused_at = game.paused_at or timezone.now()
    elif game.paused_at:
        _move(game.prompts.all(), timezone.now() - game.paused_at)
        game.paused_at = None
    game.save(update_fields=["is_paused", "paused_at"])


def _move(prompts: QuerySet[Prompt], time: timedelta) -> None:
    """The seat is warned afresh before the new deadline is enforced."""
    prompts.filter(closed_at=None).update(deadline=F("deadline") + time, stage=Prompt.Stage.OPEN)
