"""The one way in for orders and rulings: a game's queue."""

import hashlib

from accounts.models import User
from adjudicator.limits import MAX_ORDER_BYTES
from games import doorbell
from games.models import Prompt, Seat, Submission


def submit(
    seat: Seat,
    prompt: Prompt | None,
    text: str,
    *,
    key: str,
    mailed: bool = False,
    message_id: str = "",
    author: User | None = None,
    follows: Submission | None = None,
    doubt: str = "",
    by_default: bool = False,
) -> Submission | None:
    """Store a seat's answer to a prompt. Gives None if the seat has sent this `key` before.

    `author` is the one of a team who wrote it. Without one, the whole team gets the answer.
    """
    # One character past the limit is enough for the judge to refuse it. No database takes a NUL.
    text = text[: MAX_ORDER_BYTES + 1].replace("\0", " ").encode("utf-8", "replace").decode()
    submission, is_new = Submission.objects.get_or_create(
        seat=seat,
        key=_digest(key),
        defaults={
            "game_id": seat.game_id,
            "prompt": prompt,
            "text": text,
            "mailed": mailed,
            "message_id": message_id,
            "author": author,
            "follows": follows,
            "doubt": doubt,
            "by_default": by_default,
        },
    )
    doorbell.ring(doorbell.ADVANCE, seat.game_id)
    return submission if is_new else None


def has_sent(seat: Seat, key: str) -> bool:
    return seat.submissions.filter(key=_digest(key)).exists()


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()
