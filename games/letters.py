"""The mails that the referee writes. Each goes into the outbox, in the caller's transaction."""

from collections.abc import Sequence
from datetime import timedelta
from email.utils import make_msgid
from itertools import takewhile
from typing import NamedTuple, Self

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.text import capfirst

from accounts.models import User
from adjudicator.events import AnyEvent, Noted, Referred
from adjudicator.names import Power
from adjudicator.orders.writing import write_standing
from adjudicator.position import SETUP, Position
from adjudicator.report import survey
from adjudicator.report.narration import Narrator
from adjudicator.report.story import headlines
from adjudicator.wording import sentence
from games import briefing, doorbell, ledger, timing
from games.mail.reply import END_MARKER, MARKER
from games.models import Game, OutgoingMail, Play, Prompt, ReplyAddress, Report, Ruling, Seat, Submission, Turn
from games.reports import contents

Context = dict[str, object]
Status = Submission.Status

# An automatic reply that is not marked as one must not be answered for ever. Most have no orders, or repeat themselves.
MOST_EMPTY_ANSWERS_AN_HOUR, MOST_LIKE_ANSWERS_AN_HOUR, MOST_ANSWERS_AN_HOUR = 5, 10, 60
_A_DAY_ALLOWS = 3  # hours' worth


class _Stand(NamedTuple):
    """Where a game stands, looked up once for all the letters about it."""

    position: Position
    prompt: Prompt | None

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(ledger.current_position(game), game.open_prompt)

    @classmethod
    def after(cls, play: Play, game: Game) -> Self:
        """The newest play, whose position is at hand."""
        return cls.of(game) if game.ended_at else cls(ledger.public_position(play.position), game.open_prompt)


def announce_opening(game: Game, start: Position) -> None:
    """If the referee has a set-up to play first, the mails wait for that."""
    report = game.reports.create(kind=Report.Kind.OPENING, filename=f"{game.name}-opening.pdf")
    if start.stage != SETUP:
        _welcome(game, start, [report])


def _welcome(game: Game, start: Position, reports: Sequence[Report], news: Sequence[str] = ()) -> None:
    seats = list(game.seats.select_related("player"))
    context: Context = {
        "settings": survey.settings(start),
        "pace": timing.pace_of(game),
        "seats": seats,
        "set_up": news,
    }
    # First, so that the newest mail of a moderator who also plays is the one that takes orders.
    _to_chair(game.chair, "You are the moderator", "moderating", context)
    stand = _Stand(start, game.open_prompt)
    for seat in seats:
        _to_seat(seat, seat.players, "The game begins", "opening", context, stand, reports=reports, briefed=True)


def announce_play(play: Play, aside: str | None = None) -> None:
    """Everyone gets the report, and the author's seat also the answer. `aside` is for the seat whose turn it is."""
    turn, submission = play.turn, play.submission
    game, stand = submission.game, _Stand.after(play, submission.game)
    position = stand.position
    if _call_for_dice(game, stand.prompt):
        if not submission.seat.is_chair:
            answer(submission)
        return  # the report follows when the dice are all in, not after each roll
    reports = contents.reports_for(play, position)
    events, narrator = ledger.public_events(_since_the_orders(play)), Narrator(position.edition, Power(turn.power))
    if turn.stage == SETUP and not game.mails.filter(reports__isnull=False).exists():
        opening = game.reports.filter(kind=Report.Kind.OPENING)
        _welcome(
            game, position, [*opening, *reports], [narrator.tell(each) for each in events if isinstance(each, Noted)]
        )
        return
    _refer(turn, narrator, ledger.public_events([play]))
    context: Context = {
        "turn": turn,
        "play": play,
        "headlines": headlines(events, narrator),
        "key": turn.key.hex() if play.ends_turn else None,
        "seed": game.seed if position.winner else None,
    }
    heading = capfirst(str(turn)) + ("" if play.ends_turn else ": so far")
    for seat in game.seats.select_related("player"):
        own = submission if seat.pk == submission.seat_id and not submission.by_default else None
        private = context | {"aside": aside if turn.power in seat.powers else None}
        _to_seat(seat, seat.players, heading, "play", private, stand, reports=reports, answers=own, briefed=True)


def _refer(turn: Turn, narrator: Narrator, events: Sequence[AnyEvent]) -> None:
    book = narrator.edition.rulebook
    for event in events:
        if book and isinstance(event, Referred):
            rule = book.rules[event.rule]
            news = [f"In {turn}: {narrator.tell(event)}", rule.text, f"The referee cannot enforce it. {rule.moderator}"]
            tell_moderator(turn.game, f"{rule.name} needs your ruling", "\n\n".join(news))


def call_for_dice(game: Game) -> bool:
    """If the game waits for real ones."""
    return _call_for_dice(game, game.open_prompt)


def _call_for_dice(game: Game, prompt: Prompt | None) -> bool:
    if prompt is None or prompt.kind != Prompt.Kind.DICE:
        return False
    how = 'Reply with a line such as "dice 1 4 6", and then the line "apply".'
    tell_moderator(game, "Dice are needed", f"{sentence(str(prompt.turn))} {prompt.question}\n\n{how}")
    return True


def announce_ruling(ruling: Ruling, account: str, reports: Sequence[Report]) -> None:
    """To every seat, and to those in the chair who will not get an answer by mail."""
    game, made = ruling.game, ruling.submission
    heading, stand = f"Ruling {ruling.number}", _Stand.of(game)
    others = [person for person in made.seat.players if not (made.mailed and person == made.author)]
    tell_moderator(game, heading, f"{heading}, by {ruling.author}:\n\n{account}", readers=others)
    context: Context = {
        "ruling": ruling,
        "account": account,
        "corrects": Play.ever.filter(turn__set_aside_by=ruling).exists(),
        "seed": game.seed if game.ended_at else None,
    }
    for seat in game.seats.select_related("player"):
        _to_seat(seat, seat.players, heading, "ruling", context, stand, reports=reports, briefed=True)


def brief(seat: Seat, heading: str, news: str) -> None:
    """With the newest report that stands, and all that the seat needs to play."""
    game = seat.game
    newest = (
        game.reports.filter(play__turn__set_aside_by=None).exclude(kind=Report.Kind.ROUND).defer("pdf").latest("id")
    )
    _to_seat(seat, seat.players, heading, "news", {"news": news}, _Stand.of(game), reports=[newest], briefed=True)


def bid_farewell(seat: Seat, players: Sequence[User], reason: str) -> None:
    for player in players:
        _post(seat.game, player, "Your seat has a new player", "farewell", {"seat": seat, "reason": reason})


def _since_the_orders(play: Play) -> list[Play]:
    """A battle that has stopped at questions is still told from its start."""
    return [*reversed(list(takewhile(lambda each: each.question, reversed(play.earlier)))), play]


def answer(submission: Submission) -> None:
    """For a submission that played nothing. One from the web or the API has its answer there."""
    game, seat = submission.game, submission.seat
    if submission.status == Status.PARKED:
        _to_chair(game.chair, "Orders could not be judged", "parked", {"submission": submission})
    elif submission.by_default and submission.status == Status.REJECTED and submission.prompt:
        tell_of_lapse(submission.prompt, "An empty turn cannot be played, because the seat has a choice to make.")
    if not submission.mailed or _is_looping(submission):
        return
    if submission.author and submission.author not in seat.players:
        return  # they have been replaced, and must not be given the seat's new address
    headings: dict[str, str] = {
        Status.DRAFT: "Orders checked",
        Status.STANDING: "Standing orders",
        Status.COMMAND: "Done",
        Status.WAITING: "The dice are awaited",
    }
    heading = headings.get(submission.status, "Nothing was played")
    readers = [submission.author] if submission.author else seat.players
    if seat.is_chair:
        heading = {"draft": "A preview", "command": "Done"}.get(submission.status, "Nothing has changed")
        _to_chair(seat, heading, "moderator", {"news": submission.answer}, readers=readers, answers=submission)
        return
    _to_seat(seat, readers, heading, "answer", {}, _Stand.of(game), answers=submission)


def _is_looping(submission: Submission) -> bool:
    own = Submission.objects.filter(author=submission.author, mailed=True, pk__lte=submission.pk, play=None)
    here = own.filter(seat=submission.seat)
    caps = [(own, MOST_ANSWERS_AN_HOUR), (here.filter(text=submission.text), MOST_LIKE_ANSWERS_AN_HOUR)]
    if submission.status == Status.EMPTY:
        caps.append((here.filter(status=Status.EMPTY), MOST_EMPTY_ANSWERS_AN_HOUR))
    return any(
        sent.filter(received_at__gt=timezone.now() - timedelta(hours=hours)).count() > most * allowance
        for sent, most in caps
        for hours, allowance in ((1, 1), (24, _A_DAY_ALLOWS))
    )


def tell_seat(seat: Seat, heading: str, news: str) -> None:
    if seat.is_chair:
        tell_moderator(seat.game, heading, news)
    else:
        _to_seat(seat, seat.players, heading, "news", {"news": news}, _Stand.of(seat.game))


def tell_moderator(game: Game, heading: str, news: str, *, readers: Sequence[User] | None = None) -> None:
    """And the deputies, unless `readers` names some of them."""
    _to_chair(game.chair, heading, "moderator", {"news": news}, readers=readers)


def remind(prompt: Prompt, heading: str, news: str) -> None:
    seat = prompt.seat
    if not seat.resigned_at:
        _to_seat(seat, seat.players, heading, "news", {"news": news}, _Stand.of(seat.game), briefed=True)


def tell_of_lapse(prompt: Prompt, cause: str = "") -> None:
    news = f"The time for {prompt} has run out, and {prompt.game} waits for {prompt.seat.addresses}. {cause}".strip()
    tell_moderator(prompt.game, "A player is late", news)
    remind(
        prompt, "Your time has run out", "Your time has run out, and the moderator has been told. You can still play."
    )


def reply_address(seat: Seat, prompt: Prompt | None) -> ReplyAddress:
    addresses = seat.reply_addresses
    return addresses.filter(prompt=prompt, revoked_at=None).first() or addresses.create(prompt=prompt)


def _to_seat(
    seat: Seat,
    readers: Sequence[User],
    heading: str,
    template: str,
    context: Context,
    stand: _Stand,
    *,
    reports: Sequence[Report] = (),
    answers: Submission | None = None,
    briefed: bool = False,
) -> None:
    """`briefed` adds all that the seat needs for its turn, if it is its turn."""
    if seat.is_computer:
        return
    game, (position, prompt) = seat.game, stand
    context = context | {
        "marker": MARKER,
        "end_marker": END_MARKER,
        "seat": seat,
        "answer": answers.answer if answers else None,
        "prompt": prompt,
        "next": briefing.what_follows(game, prompt, position),
        "deadline": briefing.deadline(prompt),
        "standing": write_standing(ledger.standing_of(seat)),
    }
    if prompt and prompt.seat_id == seat.pk and not seat.resigned_at:
        paragraphs = list(briefing.for_the_turn(prompt, position)) if briefed else []
        context |= {"to_play": True, "how": briefing.how_to_reply(prompt), "briefing": paragraphs}
    address = reply_address(seat, prompt)
    for reader in readers:
        _post(game, reader, heading, template, context, address, answers).reports.add(*reports)


def _to_chair(
    chair: Seat,
    heading: str,
    template: str,
    context: Context,
    *,
    readers: Sequence[User] | None = None,
    answers: Submission | None = None,
) -> None:
    """The moderator's address answers no prompt, so it is the same for the whole game."""
    context = context | {"marker": MARKER, "end_marker": END_MARKER}
    for reader in chair.players if readers is None else readers:
        _post(chair.game, reader, heading, template, context, reply_address(chair, None), answers)


def _post(
    game: Game,
    reader: User,
    heading: str,
    template: str,
    context: Context,
    address: ReplyAddress | None = None,
    answers: Submission | None = None,
) -> OutgoingMail:
    body = render_to_string(f"mail/{template}.txt", context | {"game": game, "site": settings.SITE_URL}, using="mail")
    doorbell.ring(doorbell.DELIVER)
    return game.mails.create(
        recipient=reader.email,
        reply_address=address,
        answers=answers,
        message_id=make_msgid(domain=settings.REFEREE_ADDRESS.rpartition("@")[2]),
        subject=heading[:250],
        body="\n\n".join(filter(None, (part.strip("\n") for part in body.split("\n\n")))) + "\n",
    )
