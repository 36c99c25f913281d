"""Addresses that fail, for the moderator to see."""

import copy
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta
from email.message import Message

from django.utils import timezone
from flufl.bounce import all_failures

from accounts.models import canonical
from games import letters
from games.mail import headers
from games.models import Bounce, Game, OutgoingMail, ReplyAddress

QUIET = timedelta(days=1)  # between two notices about one address
_MOST_BYTES = 200_000  # the enclosed mail's headers come well before its PDF


@dataclass(frozen=True)
class Failure:
    game: Game
    address: str
    is_permanent: bool
    reason: str


def failures_in(message: Message, raw: bytes, address: ReplyAddress | None) -> list[Failure]:
    """A bounce is believed only if it shows something that we sent: a Message-ID or a secret address."""
    temporary, permanent = _failed_addresses(message)
    failed = {canonical(each.decode("ascii", "replace")) for each in (*temporary, *permanent) if each}
    if not failed:
        return []
    quoted_ids = headers.message_ids(raw[:_MOST_BYTES].decode("ascii", "replace"))[:100]
    # The address that failed may be one that the player's own forwards to.
    if sent := OutgoingMail.objects.filter(message_id__in=quoted_ids).order_by("id").last():
        return [Failure(sent.game, sent.recipient, bool(permanent), _diagnosis(message))]
    if address is None:
        return []
    players = failed & {player.email for player in address.seat.players}
    return [Failure(address.seat.game, player, bool(permanent), _diagnosis(message)) for player in players]


def _failed_addresses(message: Message) -> tuple[Iterable[bytes], Iterable[bytes]]:
    """Temporary and permanent. flufl.bounce fails on odd mail, above all on a missing or 8-bit From."""
    tidied, author = copy.copy(message), headers.author(message)
    del tidied["From"]
    tidied["From"] = author if author and author.isascii() else "unknown@invalid"
    try:
        temporary, permanent = all_failures(tidied)
    except Exception:  # it has logged why, and the mail is kept
        return (), ()
    return temporary, permanent


def _diagnosis(message: Message) -> str:
    said = (headers.first(part, name) for name in ("Diagnostic-Code", "Status", "Subject") for part in message.walk())
    return headers.printable(next(filter(None, said), ""))[:300]


def note(failure: Failure) -> None:
    game, address = failure.game, failure.address
    told = game.bounces.filter(address=address, is_permanent=True, received_at__gt=timezone.now() - QUIET).exists()
    game.bounces.create(address=address, is_permanent=failure.is_permanent, reason=failure.reason)
    if failure.is_permanent and not told and address != game.moderator.email:
        news = f"Mail to {address} in {game} does not arrive, so that player may not know what is going on."
        letters.tell_moderator(game, "An address has failed", f"{news}\n\nThe mail server said: {failure.reason}")


def failing(game: Game) -> list[Bounce]:
    """The last bounce of each address whose owner has not written since."""
    last = {bounce.address: bounce for bounce in game.bounces.all()}
    written = game.submissions.filter(mailed=True)
    return [
        bounce
        for bounce in last.values()
        if not written.filter(author__email=bounce.address, received_at__gt=bounce.received_at).exists()
    ]
