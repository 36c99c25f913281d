"""Stored rows as the engine's objects, and the rows that a ruling adds."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

import msgspec
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from accounts.models import User
from adjudicator import RULES_VERSION
from adjudicator.dice import Roll, commitment, turn_key
from adjudicator.errors import Refusal, Unusable
from adjudicator.events import AnyEvent, view
from adjudicator.exchange import checked, plain, read_position, write_position
from adjudicator.judge import Progress, Ruling, Status
from adjudicator.moderation.docket import Judged
from adjudicator.names import Power
from adjudicator.orders import types as orders
from adjudicator.orders.plans import Plans
from adjudicator.play import resume
from adjudicator.position import SETUP, Position
from adjudicator.questions import Answer, OpenQuestion
from adjudicator.record import RecordedRuling, name_of_turn
from adjudicator.secrecy import shown
from games import doorbell, models, seating, timing
from games.models import Game, Play, Prompt, Seat, StandingOrders, Submission, Turn
from games.submitting import submit


def read_stored(position: object) -> Position:
    """One submission and its mails ask for the same two positions many times."""
    return _read_position(msgspec.json.encode(position))


@lru_cache(maxsize=8)
def _read_position(encoded: bytes) -> Position:
    return read_position(msgspec.json.decode(encoded))


def public_position(position: object) -> Position:
    """Without what any power keeps secret."""
    return shown(read_stored(position))


def submissions_of(plays: Sequence[Play]) -> tuple[orders.Submission, ...]:
    """Of one turn."""
    if plays and plays[-1].submissions is not None:
        return checked(plays[-1].submissions, tuple[orders.Submission, ...])
    return tuple(checked(play.orders, orders.Submission) for play in plays)


def rolls_of(plays: Iterable[Play]) -> tuple[Roll, ...]:
    return checked([roll for play in plays for roll in play.rolls], tuple[Roll, ...])


def answers_of(plays: Iterable[Play]) -> tuple[Answer, ...]:
    return checked([answer for play in plays for answer in play.answers], tuple[Answer, ...])


def public_events(plays: Iterable[Play]) -> list[AnyEvent]:
    return view(checked([event for play in plays for event in play.events], list[AnyEvent]))


def question_in(turn: Turn) -> OpenQuestion | None:
    return _question(turn.plays.values_list("question", flat=True).last())


def question_at(play: Play) -> OpenQuestion | None:
    return _question(play.question)


def _question(stored: object) -> OpenQuestion | None:
    return checked(stored, OpenQuestion) if stored else None


def progress_of(turn: Turn, plays: Sequence[Play] | None = None) -> Progress:
    """After all its plays, unless some are given."""
    start, plays = read_stored(turn.start), list(turn.plays.all()) if plays is None else plays
    question = question_at(plays[-1]) if plays else None
    position = read_stored(plays[-1].position) if plays else start
    return Progress(start, position, submissions_of(plays), rolls_of(plays), answers_of(plays), question)


def progress_at(prompt: Prompt) -> Progress:
    """One that is open. If it asks for a whole turn, there are no plays to look for."""
    return progress_of(prompt.turn, () if prompt.kind == Prompt.Kind.TURN else None)


def progress_seen(turn: Turn, viewer: Collection[Power]) -> Progress:
    """For drafts, which must not depend on another seat's secrets. Once those have played a part, it is the whole."""
    whole = progress_of(turn)
    start, position = shown(whole.start, viewer), shown(whole.position, viewer)
    if start is whole.start and position is whole.position:
        return whole
    seen = msgspec.structs.replace(whole, start=start, position=position)
    try:
        resume(seen)
    except Unusable:
        return whole
    return seen


def current_position(game: Game, viewer: Collection[Power] = ()) -> Position:
    """As these powers may see it."""
    position = whole_position(game)
    return position if game.ended_at else shown(position, viewer)


def whole_position(game: Game) -> Position:
    """In one query, so that a turn or a ruling that is stored meanwhile cannot tear it."""
    newest = game.turns.order_by("-number", "-plays__id").values_list("game__declared", "plays__position", "start")
    return read_stored(next(filter(None, newest[0])))


def position_in(play: Play) -> Position:
    return read_stored(play.position)


def standing_of(seat: Seat) -> Plans:
    return _plans(seat.standing_orders.values_list("plans", flat=True).last())


def everyones_standing(game: Game) -> dict[Power, Plans]:
    """A seat's standing orders serve each of its powers."""
    newest = StandingOrders.objects.filter(seat=OuterRef("pk")).order_by("-id").values("plans")[:1]
    by_seat = [(powers, _plans(stored)) for powers, stored in game.seats.values_list("powers", Subquery(newest))]
    return {power: plans for powers, plans in by_seat for power in powers}


def _plans(stored: object) -> Plans:
    return Plans() if stored is None else checked(stored, Plans)


def frozen_standing(turn: Turn) -> dict[Power, Plans]:
    """As they were when the orders that have stopped at a question were accepted."""
    return checked(turn.plays.values_list("standing", flat=True).last(), dict[Power, Plans])


def entries_of(game: Game) -> tuple[RecordedRuling, ...]:
    return checked(list(game.rulings.values_list("entry", flat=True)), tuple[RecordedRuling, ...])


def seat_of(game: Game, power: Power) -> Seat:
    """Raises Refusal."""
    if seat := next((seat for seat in game.seats.select_related("player") if power in seat.powers), None):
        return seat
    raise Refusal(f"{power} has no seat until it joins a side.")


def add_turn(game: Game, number: int, start: Position, name: str, amendments: Sequence[orders.Amendment] = ()) -> Turn:
    return game.turns.create(
        number=number,
        round=start.round,
        power=start.power,
        name=name,
        commitment=commitment(turn_key(game.seed, name)),
        start=write_position(start),
        amendments=plain(amendments) or None,
    )


def open_turn(game: Game, number: int, start: Position) -> None:
    turn = add_turn(game, number, start, name_of_turn(start, entries_of(game)))
    seating.follow_sides(turn, start)
    _await(turn, seat_of(game, start.power), Prompt.Kind.TURN)


def enter(submission: Submission, prompt: Prompt, ruling: Ruling, standing: Mapping[Power, Plans]) -> Play:
    """Store an accepted submission, close its prompt, and open the next."""
    prompt.turn.game = submission.game
    play = _play(prompt.turn, submission, ruling, standing)
    play.save()
    if prompt.kind == Prompt.Kind.TURN:
        play.earlier = ()  # saves its letters a query
    close_prompt(submission.game)
    carry_on(prompt.turn, ruling.progress, is_over=play.ends_turn)
    return play


def enter_anew(turn: Turn, cause: models.Ruling, judged: Judged, standing: Mapping[Power, Plans]) -> Play:
    """All of a turn so far, as a moderator's ruling has left it."""
    progress = judged.progress
    status: Status = "complete" if judged.is_over else "waiting"
    whole = Ruling(status, progress, events=[*judged.events], rolls=[*progress.rolls], answers=[*progress.answers])
    play = _play(turn, cause.submission, whole, standing)
    play.corrected_by = cause
    play.save()
    return play


def _play(turn: Turn, submission: Submission, ruling: Ruling, standing: Mapping[Power, Plans]) -> Play:
    progress = ruling.progress
    return Play(
        turn=turn,
        submission=submission,
        orders=plain(progress.submissions[-1]),
        submissions=plain(progress.submissions),
        question=plain(progress.question),
        standing=plain(standing),
        rolls=plain(ruling.rolls),
        answers=plain(ruling.answers),
        events=plain(ruling.events),
        position=write_position(progress.position),
        ends_turn=ruling.status == "complete",
        rules_version=RULES_VERSION,
        board_hash=progress.position.edition.data_hash,
    )


def close_prompt(game: Game) -> None:
    game.prompts.filter(closed_at=None).update(closed_at=timezone.now())


def carry_on(turn: Turn, progress: Progress, *, is_over: bool) -> None:
    """Open the prompt that comes next, or end a game that is won."""
    game, question = turn.game, progress.question
    seating.follow_sides(turn, progress.position)
    if progress.position.winner:
        _end(game)
    elif is_over:
        open_turn(game, turn.number + 1, progress.position)
    elif question and question.roll:
        _await(turn, game.chair, Prompt.Kind.DICE, question.text)
    elif question:
        _await(turn, seat_of(game, question.power), Prompt.Kind.QUESTION, question.text)
    else:
        _await(turn, seat_of(game, progress.awaited), Prompt.Kind.REST if progress.submissions else Prompt.Kind.TURN)


def reseat(seat: Seat, player: User) -> None:
    """Give a seat to one player, with a full clock. Its team, reply addresses and absences end."""
    now = timezone.now()
    seat.player, seat.resigned_at = player, None
    seat.save(update_fields=["player", "resigned_at"])
    seat.teammates.clear()
    seat.reply_addresses.filter(revoked_at=None).update(revoked_at=now)
    seat.absences.filter(ends_at__gt=now).update(ends_at=now)
    seat.prompts.filter(closed_at=None).update(stage=Prompt.Stage.OPEN, deadline=timing.new_deadline(seat))


def concede(game: Game, winner: str) -> None:
    game.conceded_to = winner
    _end(game)


def declare(game: Game, last: Position) -> None:
    """The moderator ends the game. The position names the winner, unless it is a draw."""
    game.declared = write_position(last)
    _end(game)


def _end(game: Game) -> None:
    game.ended_at = timezone.now()
    game.save(update_fields=["ended_at", "conceded_to", "declared"])
    close_prompt(game)


def _await(turn: Turn, seat: Seat, kind: Prompt.Kind, question: str = "") -> None:
    if kind == Prompt.Kind.TURN and turn.stage == SETUP:
        # It takes no orders, so the referee plays it as it would for a seat that is late.
        prompt = turn.prompts.create(game=turn.game, seat=seat, kind=kind, stage=Prompt.Stage.LAPSED)
        submit(seat, prompt, "done", key=f"\0set-up {prompt.pk}", by_default=True)
        return
    turn.prompts.create(game=turn.game, seat=seat, kind=kind, question=question, deadline=timing.new_deadline(seat))
    if seat.is_computer:
        doorbell.ring(doorbell.COMPUTER, turn.game_id)
