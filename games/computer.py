"""The computer in a seat. Its orders go the same way as anyone's, and an open prompt is all that records its work."""

import logging

from django.db import DatabaseError, InterfaceError, transaction
from django.db.models import QuerySet

from adjudicator.computer.general import Computer
from adjudicator.errors import Refusal
from adjudicator.standing import guest_bans
from games import doorbell, ledger, letters
from games.models import Prompt, Seat, Submission
from games.models.game import COMPUTER_ADDRESS, the_computer
from games.operations.watchdog import cpu_limit
from games.submitting import submit

logger = logging.getLogger(__name__)

MOST_TRIES = 3
MOST_CPU_SECONDS = 45  # for one submission, of which it judges many drafts


def check_hand_over(seat: Seat) -> None:
    """Raises Refusal if the computer cannot take this seat."""
    if seat.is_computer:
        raise Refusal(f"The computer already plays {seat}.")
    if all(other.is_computer for other in seat.game.seats.exclude(pk=seat.pk)):
        raise Refusal("The computer plays every other seat, and a game needs a person in one.")


@transaction.atomic
def hand_over(seat: Seat) -> None:
    """Give the computer a seat, at any point of a turn. Its players lose their reply addresses. Raises Refusal."""
    check_hand_over(seat)
    ledger.reseat(seat, the_computer())
    doorbell.ring(doorbell.COMPUTER, seat.game_id)


def due() -> QuerySet[Prompt]:
    """The prompts that wait for the computer, and for which it has no orders in the queue."""
    awaited = Prompt.objects.filter(closed_at=None, seat__player__email=COMPUTER_ADDRESS)
    return awaited.exclude(stage=Prompt.Stage.LAPSED).exclude(submissions__status=Submission.Status.PENDING)


def play(game_id: int) -> None:
    """Answer the game's prompt, if it is due. Two workers write under the same key, so one submission is stored."""
    prompt = due().filter(game=game_id).select_related("game", "turn", "seat__player").first()
    if prompt is None:
        return
    author = prompt.seat.player
    tries = prompt.submissions.filter(author=author).count()
    if tries >= MOST_TRIES:
        _give_up(prompt)
    elif text := _orders(prompt, tries):
        submit(prompt.seat, prompt, text, key=f"\0computer {prompt.pk} {tries}", author=author)


def _orders(prompt: Prompt, tries: int) -> str | None:
    """It is told nothing that a player is not: neither the game's seed, nor any secret standing order."""
    try:
        progress = ledger.progress_seen(prompt.turn, prompt.seat.powers)
        bans = guest_bans(ledger.everyones_standing(prompt.game), progress.start.edition)
        with cpu_limit(MOST_CPU_SECONDS):
            return Computer(f"{prompt.game.name}/{tries}").orders(progress, bans)
    except (InterfaceError, DatabaseError):
        raise  # the sweep comes back to it
    except Exception:
        logger.exception("The computer failed in %s, %s", prompt.game, prompt)
        _give_up(prompt)
        return None


@transaction.atomic
def _give_up(prompt: Prompt) -> None:
    waiting = Prompt.objects.filter(pk=prompt.pk, closed_at=None).exclude(stage=Prompt.Stage.LAPSED)
    if waiting.update(stage=Prompt.Stage.LAPSED):
        news = f"The computer found no lawful orders for {prompt}, so {prompt.game} waits for a person in that seat."
        letters.tell_moderator(prompt.game, "The computer cannot play", news)
