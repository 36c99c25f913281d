"""Handing a player's text to the referee, from a page or the API."""

import hashlib

from accounts.models import User
from games import referee
from games.models import Prompt, Seat, Submission


def sent_before(seat: Seat, key: str) -> Submission | None:
    return seat.submissions.filter(key=hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()).first()


def send(seat: Seat, author: User | None, text: str, key: str, prompt: Prompt | None = None) -> Submission:
    """The new submission, or the one that had this key. Without a prompt, no text can play a turn."""
    submission = referee.submit(seat, prompt, text, key=key, author=author) or sent_before(seat, key)
    assert submission
    return submission


def press_text(audience: str, message: str) -> str:
    return f"press to {audience}:\n{message}"
