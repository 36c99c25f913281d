"""The mails that the referee writes. Each goes into the outbox, in the caller's transaction."""

from collections.abc import Sequence
from datetime import timedelta
from email.utils import make_msgid

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone

from adjudicator.names import Power
from adjudicator.orders.writing import write_standing
from adjudicator.position import Position
from adjudicator.report import survey
from adjudicator.report.narration import Narrator
from adjudicator.report.story import headlines
from games import doorbell, ledger
from games.mail.reply import MARKER
from games.models import Game, OutgoingMail, Play, Prompt, ReplyAddress, Report, Seat, Submission
from games.reports import contents

Context = dict[str, object]

# An automatic reply that is not marked as one has no orders, and must not be answered for ever.
MOST_EMPTY_ANSWERS_AN_HOUR = 5


def announce_opening(game: Game, start: Position) -> None:
    report = game.reports.create(kind=Report.Kind.OPENING, filename=f"{game.name}-opening.pdf")
    seats = list(game.seats.select_related("player"))
    context: Context = {"settings": survey.settings(start), "seats": seats}
    for seat in seats:
        _to_seat(seat, "The game begins", "opening", context, start, reports=[report])
    _to_moderator(game, "You are the moderator", "moderating", context)


def announce_play(play: Play) -> None:
    """Everyone gets the report, and the author's copy also holds the answer."""
    turn, submission = play.turn, play.submission
    game, position = submission.game, ledger.current_position(submission.game)
    reports = contents.reports_for(play, position)
    context: Context = {
        "turn": turn,
        "play": play,
        "headlines": headlines(ledger.public_events([play]), Narrator(position.edition, Power(turn.power))),
        "key": turn.key.hex() if play.ends_turn else None,
        "seed": game.seed if position.winner else None,
    }
    subject = f"Round {turn.round}, {turn.power}" + ("" if play.ends_turn else ": combat")
    for seat in game.seats.select_related("player"):
        own = submission if seat.pk == submission.seat_id else None
        _to_seat(seat, subject, "play", context, position, reports=reports, answers=own)


def answer(submission: Submission) -> None:
    """For a submission that played nothing."""
    game, seat, status = submission.game, submission.seat, Submission.Status
    if submission.status == status.PARKED:
        _to_moderator(game, "Orders could not be judged", "parked", {"submission": submission})
    if submission.status == status.EMPTY:
        recent = seat.submissions.filter(status=status.EMPTY, received_at__gt=timezone.now() - timedelta(hours=1))
        if recent.count() > MOST_EMPTY_ANSWERS_AN_HOUR:
            return
    subjects: dict[str, str] = {status.DRAFT: "Orders checked", status.STANDING: "Standing orders"}
    subject = subjects.get(submission.status, "Nothing was played")
    _to_seat(seat, subject, "answer", {}, ledger.current_position(game), answers=submission)


def warn_of_stranger(seat: Seat, author: str) -> None:
    """The stranger is often the player at another address, who would otherwise wait in vain."""
    _to_seat(seat, "Mail from another address", "stranger", {"author": author}, ledger.current_position(seat.game))


def _to_seat(
    seat: Seat,
    subject: str,
    template: str,
    context: Context,
    position: Position,
    *,
    reports: Sequence[Report] = (),
    answers: Submission | None = None,
) -> None:
    prompt = seat.game.open_prompt
    to_play = prompt is not None and prompt.seat_id == seat.pk
    rolled = prompt is not None and prompt.kind == Prompt.Kind.REST
    context = context | {
        "marker": MARKER,
        "seat": seat,
        "answer": answers.answer if answers else None,
        "prompt": prompt,
        "to_play": to_play,
        "next": contents.what_is_next(position, rolled=rolled),
        "how": contents.how_to_reply(position, rolled=rolled),
        "standing": write_standing(ledger.standing_of(seat)),
    }
    subject += " (your turn)" if to_play and reports else ""
    mail = _post(seat.game, seat.player.email, subject, template, context, _reply_address(seat, prompt), answers)
    mail.reports.set(reports)


def _to_moderator(game: Game, subject: str, template: str, context: Context) -> None:
    _post(game, game.moderator.email, subject, template, context, None, None)


def _reply_address(seat: Seat, prompt: Prompt | None) -> ReplyAddress:
    return seat.reply_addresses.filter(prompt=prompt, revoked_at=None).first() or seat.reply_addresses.create(
        prompt=prompt
    )


def _post(
    game: Game,
    recipient: str,
    subject: str,
    template: str,
    context: Context,
    reply_address: ReplyAddress | None,
    answers: Submission | None,
) -> OutgoingMail:
    body = render_to_string(f"mail/{template}.txt", context | {"game": game, "site": settings.SITE_URL}, using="mail")
    doorbell.ring(doorbell.DELIVER)
    return game.mails.create(
        recipient=recipient,
        reply_address=reply_address,
        answers=answers,
        message_id=make_msgid(domain=settings.REFEREE_ADDRESS.rpartition("@")[2]),
        subject=f"[{game.name}] {subject}",
        body="\n\n".join(filter(None, (part.strip("\n") for part in body.split("\n\n")))) + "\n",
    )
