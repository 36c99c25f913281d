"""The one way in for mail. What cannot be handled is held, never dropped."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from email import message_from_bytes
from email.message import Message
from email.parser import BytesHeaderParser
from functools import partial

from django.conf import settings
from django.db import DatabaseError, InterfaceError, transaction

from accounts.models import User, canonical
from adjudicator.errors import Unusable
from games import referee
from games.mail import bounces, headers, notices
from games.mail.authenticity import sign_of_forgery
from games.mail.automatic import sign_of_a_machine
from games.mail.reading import Reading, read_mail, read_moderators_mail
from games.models import IncomingMail, ReplyAddress, Submission

logger = logging.getLogger(__name__)

MAX_MAIL_BYTES = 10_000_000
Fate = IncomingMail.Fate


@dataclass(frozen=True)
class Verdict:
    """Reached outside any transaction, since it may wait for DNS. `act` then runs in the one that stores the mail."""

    fate: Fate
    reason: str = ""
    act: Callable[[IncomingMail], object] | None = None


def reply_address(recipient: str) -> ReplyAddress | None:
    """The domain is not compared, since mail is often forwarded to the listener from another."""
    token = headers.printable(canonical(recipient)).rpartition("@")[0].rpartition("+")[2]
    return ReplyAddress.objects.select_related("seat__player", "seat__game").filter(token=token).first()


def is_ours(recipient: str) -> bool:
    return canonical(recipient) == canonical(settings.REFEREE_ADDRESS) or reply_address(recipient) is not None


def envelope_of(raw: bytes) -> tuple[str, str]:
    """The sender and recipient of a mail that has been delivered, as its headers tell them."""
    message = BytesHeaderParser().parsebytes(raw)
    sender = headers.first(message, "Return-Path").strip("<> ") if "Return-Path" in message else "unknown"
    named = headers.addresses(message, "Delivered-To", "X-Original-To", "Envelope-To", "X-Delivered-To", "To", "Cc")
    return sender, next(filter(reply_address, named[:50]), settings.REFEREE_ADDRESS)


def receive(sender: str, recipient: str, raw: bytes, *, intact: bool = True) -> IncomingMail:
    """Store a mail and whatever it submits. Once this returns, the mail may be acknowledged."""
    address = reply_address(recipient)
    mail = IncomingMail(
        sender=headers.printable(sender), recipient=headers.printable(recipient), raw=raw, reply_address=address
    )
    try:
        _store(mail, _examine(mail, intact=intact))
    except (InterfaceError, DatabaseError):
        raise
    except Exception:
        logger.exception("A mail could not be read")
        mail.pk = None
        _store(mail, Verdict(Fate.HELD, "It could not be read.", notices.tell_of_held))
    if mail.fate == Fate.HELD:
        logger.warning("Held %s. %s", mail, mail.reason)
    return mail


def release(mail: IncomingMail) -> None:
    """Take a held mail as its seat's own, on a person's word. Raises Unusable."""
    if mail.fate != Fate.HELD:
        raise Unusable(f"Mail {mail.pk} is not held.")
    if mail.reply_address is None:
        raise Unusable(f"Mail {mail.pk} did not come to a seat's address, so it belongs to no game.")
    message = message_from_bytes(bytes(mail.raw))
    _store(mail, _accept(message, mail.reply_address, _player(message, mail.reply_address)))


@transaction.atomic
def _store(mail: IncomingMail, verdict: Verdict) -> None:
    mail.fate, mail.reason = verdict.fate, verdict.reason
    mail.save()
    if verdict.act:
        verdict.act(mail)


def _examine(mail: IncomingMail, *, intact: bool) -> Verdict:
    raw, address = bytes(mail.raw), mail.reply_address
    if len(raw) > MAX_MAIL_BYTES:
        mail.raw = raw[:MAX_MAIL_BYTES]
        return Verdict(Fate.HELD, f"It is larger than {MAX_MAIL_BYTES // 1_000_000} MB.", notices.tell_of_held)
    message = message_from_bytes(raw)
    if sign := sign_of_a_machine(mail.sender, message):
        if failures := bounces.failures_in(message, raw, address):
            return Verdict(Fate.BOUNCE, failures[0].reason, lambda _: [*map(bounces.note, failures)])
        return Verdict(Fate.AUTOMATIC, sign)
    if address is None:
        if any(map(reply_address, headers.addresses(message, "To", "Cc")[:50])):
            return Verdict(Fate.HELD, "It is a copy of a mail to a seat's reply address.")
        return Verdict(Fate.HELD, "It did not come to a seat's reply address.", partial(notices.tell_of_stray, message))
    player = _player(message, address)
    if player is None:
        tell = partial(notices.tell_of_stranger, headers.author(message))
        return Verdict(Fate.HELD, "It did not come from the seat's own address.", tell)
    if sign := sign_of_forgery(message, raw, intact=intact):
        return Verdict(Fate.HELD, sign, notices.tell_of_held)
    verdict = _accept(message, address, player)
    if address.revoked_at and verdict.fate != Fate.REPEAT:
        return Verdict(Fate.HELD, "It came to a reply address that has been replaced.", notices.tell_of_held)
    return verdict


def _player(message: Message, address: ReplyAddress) -> User | None:
    owner = User.objects.owner_of(headers.author(message))
    return owner if owner in address.seat.players else None


def _accept(message: Message, address: ReplyAddress, player: User | None) -> Verdict:
    seat = address.seat
    reading = _read(message, address)
    message_id = next(iter(headers.message_ids(headers.first(message, "Message-ID"))), "")
    key = message_id or "\n".join((address.token, headers.first(message, "Date"), reading.text))
    if referee.has_sent(seat, key):
        return Verdict(Fate.REPEAT)

    def submit(_: IncomingMail) -> None:
        if _is_copied_to_another_seat(message, address):
            notices.replace_address(address)
        referee.submit(
            seat,
            address.prompt,
            reading.text,
            key=key,
            mailed=True,
            message_id=message_id,
            author=player,
            follows=_answered(message, address),
            doubt=reading.doubt,
        )

    return Verdict(Fate.SUBMITTED, act=submit)


def _read(message: Message, address: ReplyAddress) -> Reading:
    seat, edition = address.seat, address.seat.game.edition_in_play
    if seat.is_chair:
        return read_moderators_mail(message, edition)
    answering = address.prompt is not None and address.prompt.asks(seat)
    sent = seat.game.mails.filter(reply_address=address).order_by("-id").values_list("body", flat=True)[:20]
    return read_mail(message, edition.vocabulary, answering=answering, sent=sent)


def _is_copied_to_another_seat(message: Message, address: ReplyAddress) -> bool:
    others = {player for seat in address.seat.game.seats.all() for player in seat.players} - {*address.seat.players}
    return any(User.objects.owner_of(each) in others for each in headers.addresses(message, "To", "Cc", "Bcc")[:100])


def _answered(message: Message, address: ReplyAddress) -> Submission | None:
    """The seat's submission whose answer this mail replies to."""
    parents = headers.message_ids(headers.first(message, "In-Reply-To"))
    parent = address.seat.game.mails.filter(message_id__in=parents[:1], answers__seat=address.seat).first()
    return parent.answers if parent else None
