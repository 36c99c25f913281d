"""Rulings that wait for the players to agree."""

from collections.abc import Callable

from adjudicator.errors import Refusal
from adjudicator.moderation.commands import Refused
from adjudicator.wording import series
from games import letters
from games.commands.reading import Command
from games.models import Game, Motion, Seat, Submission
from games.moderation import enacting, wording
from games.moderation.reading import request_in
from games.moderation.weighing import Weighed, weigh

Act = tuple[str, Callable[[], None]]


def sides_in_words(sides: list[str]) -> str:
    return series([f"the {side}" for side in sides])


def open_motions(game: Game) -> list[Motion]:
    waiting = game.motions.filter(prompt__isnull=False, prompt__closed_at=None)
    return [motion for motion in waiting if motion.awaited]


def may_agree(seat: Seat, motion: Motion) -> bool:
    """Nobody agrees to their own ruling."""
    return seat.side in motion.awaited and motion.submission.author not in seat.players


def propose(submission: Submission, weighed: Weighed) -> Act:
    game, text = submission.game, wording.previewed(weighed)
    number = game.motions.count() + 1
    status = f"Proposal {number} takes effect when {sides_in_words(weighed.awaited)} agree, unless play goes on first."

    def put() -> None:
        motion = game.motions.create(
            number=number, submission=submission, prompt=game.open_prompt, text=text, awaited=weighed.awaited
        )
        for seat in game.seats.all():
            how = f'To agree, reply with the line "agree {number}".' if may_agree(seat, motion) else ""
            news = wording.paragraphs("The moderator proposes this ruling:", text, f"{status} {how}".strip())
            letters.tell_seat(seat, "A ruling is proposed", news)

    return wording.paragraphs(f"Nothing has changed yet. {status}", text), put


def agree(submission: Submission, command: Command) -> Act:
    """A player's word counts for their side. The last side's makes the ruling. Raises Refusal."""
    game, seat = submission.game, submission.seat
    motion = _meant(submission, int(command.argument) if command.argument else None)
    if not may_agree(seat, motion):
        raise Refusal(f"Proposal {motion.number} waits for {sides_in_words(motion.awaited)}, not for you.")
    awaited = [other for other in motion.awaited if other != seat.side]
    agreed = f"{seat} agreed to {motion}"
    if awaited:
        news = f"{agreed}, which still waits for {sides_in_words(awaited)}."
        return news, lambda: _note(motion, awaited, news)

    proposed = motion.submission
    proposed.game = game
    request, source = request_in(proposed)
    try:
        answer, rule = enacting.prepare(game, proposed, weigh(game, proposed.author, request, source))
    except Refused as refused:
        raise Refusal(f"Proposal {motion.number} can no longer be carried out. {refused.faults[0].message}") from None

    def carry() -> None:
        _note(motion, [], f"{agreed}. {answer}")
        rule()

    return f"{agreed}, so the ruling is made.", carry


def _note(motion: Motion, awaited: list[str], news: str) -> None:
    motion.awaited = awaited
    motion.save(update_fields=["awaited"])
    letters.tell_moderator(motion.game, "A player agrees", news)


def _meant(submission: Submission, number: int | None) -> Motion:
    """A bare `agree` must not be taken for consent to something that its author has not seen."""
    game = submission.game
    waiting = [motion for motion in open_motions(game) if motion.submission_id < submission.pk]
    if number is not None:
        waiting = [motion for motion in waiting if motion.number == number]
    if not waiting:
        what = "No ruling is" if number is None else f"Proposal {number} is not"
        raise Refusal(f"{what} waiting for agreement. A proposal lapses when play goes on.")
    seen = game.motions.filter(prompt=submission.prompt).exclude(prompt=waiting[0].prompt)
    if number is None and (len(waiting) > 1 or seen.exists()):
        raise Refusal("There is more than one proposal, so say which you mean.", f"agree {waiting[-1].number}")
    return waiting[0]
