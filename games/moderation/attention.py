"""What in a game needs its moderator. None of it shows what a held mail or parked orders say."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from adjudicator.errors import Unusable
from games import letters
from games.mail import bounces, intake
from games.models import Appeal, Bounce, Game, IncomingMail, Motion, Prompt, Seat, Submission
from games.moderation.consent import open_motions

HELD_FOR = timedelta(days=14)  # after which a held mail is left to the host


@dataclass(frozen=True)
class Attention:
    game: Game
    prompt: Prompt | None
    appeals: list[Appeal]
    motions: list[Motion]
    held: list[IncomingMail]
    bounces: list[Bounce]
    parked: list[Submission]
    resigned: list[Seat]

    @property
    def is_late(self) -> bool:
        return self.prompt is not None and self.prompt.is_late

    @property
    def wants_dice(self) -> bool:
        return self.prompt is not None and self.prompt.kind == Prompt.Kind.DICE

    @property
    def is_needed(self) -> bool:
        return any((self.is_late, self.wants_dice, self.appeals, self.held, self.bounces, self.parked, self.resigned))


def attention_to(game: Game) -> Attention:
    prompt, seats = game.open_prompt, list(game.seats.select_related("player").prefetch_related("teammates"))
    appeals = list(game.appeals.filter(status=Appeal.Status.OPEN).select_related("seat"))
    if prompt is None:
        return Attention(game, None, appeals, [], [], [], [], [])
    playing = {player.email for seat in seats for player in seat.players}
    parked = game.submissions.filter(status=Submission.Status.PARKED, received_at__gte=prompt.opened_at)
    return Attention(
        game,
        prompt,
        appeals,
        open_motions(game),
        list(_held(game).select_related("reply_address__seat").defer("raw")),
        [bounce for bounce in bounces.failing(game) if bounce.address in playing],
        list(parked.select_related("seat").defer("text")),
        [seat for seat in seats if seat.resigned_at],
    )


def most_pressing_first(games: QuerySet[Game]) -> list[Attention]:
    return sorted(
        map(attention_to, games.defer("start")), key=lambda it: (not it.is_needed, not it.prompt, it.game.name)
    )


def _held(game: Game) -> QuerySet[IncomingMail]:
    """Mail to an address that has been replaced is not offered, since it may be a replaced player's."""
    return IncomingMail.objects.filter(
        fate=IncomingMail.Fate.HELD,
        reply_address__seat__in=game.seats.all(),
        reply_address__revoked_at=None,
        received_at__gt=timezone.now() - HELD_FOR,
    ).order_by("id")


@transaction.atomic
def release(game: Game, number: int) -> None:
    """Take a held mail as its seat's own, and tell every seat. Raises Unusable."""
    mail = _held(game).filter(pk=number).first()
    if mail is None or mail.reply_address is None:
        raise Unusable(f"Mail {number} is not held in {game}.")
    news = f"A mail for {mail.reply_address.seat} was held. {mail.reason} The moderator has let it through."
    for seat in game.seats.all():
        letters.tell_seat(seat, "A held mail is released", news)
    intake.release(mail)
