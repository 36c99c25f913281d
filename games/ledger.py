"""Stored rows as the engine's objects, and the rows that a ruling adds."""

from collections.abc import Iterable, Mapping, Sequence

from django.utils import timezone

from adjudicator import RULES_VERSION
from adjudicator.dice import Roll, commitment, turn_key
from adjudicator.events import AnyEvent, view
from adjudicator.exchange import checked, plain, read_position, write_position
from adjudicator.judge import Progress, Ruling
from adjudicator.names import Power
from adjudicator.orders import types as orders
from adjudicator.orders.plans import Plans
from adjudicator.position import Position
from adjudicator.questions import Answer, OpenQuestion
from games import doorbell, timing
from games.models import Game, Play, Prompt, Seat, Submission, Turn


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


def _question(stored: object) -> OpenQuestion | None:
    return checked(stored, OpenQuestion) if stored else None


def progress_of(turn: Turn, plays: Sequence[Play] | None = None) -> Progress:
    """After all its plays, unless some are given."""
    start, plays = read_position(turn.start), list(turn.plays.all()) if plays is None else plays
    question = _question(plays[-1].question) if plays else None
    position = read_position(plays[-1].position) if plays else start
    return Progress(start, position, submissions_of(plays), rolls_of(plays), answers_of(plays), question)


def current_position(game: Game) -> Position:
    last = Play.objects.filter(turn__game=game).values_list("position", flat=True).last()
    return read_position(last or game.start)


def standing_of(seat: Seat) -> Plans:
    newest = seat.standing_orders.last()
    return checked(newest.plans, Plans) if newest else Plans()


def everyones_standing(game: Game) -> dict[Power, Plans]:
    """A seat's standing orders serve each of its powers."""
    by_seat = [(seat, standing_of(seat)) for seat in game.seats.all()]
    return {power: plans for seat, plans in by_seat for power in seat.powers}


def frozen_standing(turn: Turn) -> dict[Power, Plans]:
    """As they were when the orders that have stopped at a question were accepted."""
    return checked(turn.plays.values_list("standing", flat=True).last(), dict[Power, Plans])


def open_turn(game: Game, number: int, start: Position) -> None:
    turn = game.turns.create(
        number=number,
        round=start.round,
        power=start.power,
        name=start.turn_name,
        commitment=commitment(turn_key(game.seed, start.turn_name)),
        start=write_position(start),
    )
    _await(turn, start.power, Prompt.Kind.TURN)


def enter(submission: Submission, prompt: Prompt, ruling: Ruling, standing: Mapping[Power, Plans]) -> Play:
    """Store an accepted submission, close its prompt, and open the next."""
    game, position, question = submission.game, ruling.progress.position, ruling.progress.question
    play = Play.objects.create(
        turn=prompt.turn,
        submission=submission,
        orders=plain(ruling.progress.submissions[-1]),
        submissions=plain(ruling.progress.submissions),
        question=plain(question),
        standing=plain(standing),
        rolls=plain(ruling.rolls),
        answers=plain(ruling.answers),
        events=plain(ruling.events),
        position=write_position(position),
        ends_turn=ruling.status == "complete",
        rules_version=RULES_VERSION,
        board_hash=position.edition.data_hash,
    )
    prompt.closed_at = timezone.now()
    prompt.save(update_fields=["closed_at"])
    if position.winner:
        game.ended_at = prompt.closed_at
        game.save(update_fields=["ended_at"])
    elif play.ends_turn:
        open_turn(game, prompt.turn.number + 1, position)
    elif question:
        _await(prompt.turn, question.power, Prompt.Kind.QUESTION, question.text)
    else:
        _await(prompt.turn, position.power, Prompt.Kind.REST)
    return play


def concede(game: Game, winner: str) -> None:
    game.ended_at, game.conceded_to = timezone.now(), winner
    game.save(update_fields=["ended_at", "conceded_to"])
    game.prompts.filter(closed_at=None).update(closed_at=game.ended_at)


def _await(turn: Turn, power: Power, kind: Prompt.Kind, question: str = "") -> None:
    seat = next(seat for seat in turn.game.seats.all() if power in seat.powers)
    turn.prompts.create(game=turn.game, seat=seat, kind=kind, question=question, deadline=timing.new_deadline(seat))
    if seat.is_computer:
        doorbell.ring(doorbell.COMPUTER, turn.game_id)
