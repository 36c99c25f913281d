"""The one way in for mail. What cannot be handled is held, never dropped."""

import logging
import re
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parseaddr

from django.conf import settings
from django.db import DatabaseError, InterfaceError, transaction

from accounts.models import canonical
from games import letters, referee
from games.mail.reply import typed_text
from games.models import IncomingMail, ReplyAddress

logger = logging.getLogger(__name__)

MAX_MAIL_BYTES = 10_000_000
Fate = IncomingMail.Fate

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,240}>")
_AUTOMATIC_SUBJECT = re.compile(r"(?i)\s*(automatic reply|auto(matic)?[- ]?(reply|response)|out of (the )?office)")


def reply_address(recipient: str) -> ReplyAddress | None:
    """The domain is not compared, since mail is often forwarded to the listener from another."""
    token = _printable(canonical(recipient)).rpartition("@")[0].rpartition("+")[2]
    return ReplyAddress.objects.select_related("seat__player", "seat__game").filter(token=token).first()


def is_ours(recipient: str) -> bool:
    return canonical(recipient) == canonical(settings.REFEREE_ADDRESS) or reply_address(recipient) is not None


def receive(sender: str, recipient: str, raw: bytes) -> IncomingMail:
    """Store a mail and whatever it submits. Once this returns, the mail may be acknowledged."""
    with transaction.atomic():
        address = reply_address(recipient)
        try:
            with transaction.atomic():
                fate, reason = _sort(sender, address, raw)
        except (InterfaceError, DatabaseError):
            raise
        except Exception:
            logger.exception("A mail could not be read")
            fate, reason = Fate.HELD, "It could not be read."
        mail = IncomingMail.objects.create(
            sender=_printable(sender),
            recipient=_printable(recipient),
            raw=raw,
            reply_address=address,
            fate=fate,
            reason=reason,
        )
    if fate == Fate.HELD:
        logger.warning("Held %s. %s", mail, reason)
    return mail


def _sort(sender: str, address: ReplyAddress | None, raw: bytes) -> tuple[Fate, str]:
    message = message_from_bytes(raw, policy=policy.default)
    if sign := _automatic(sender, message):
        return Fate.AUTOMATIC, sign
    if address is None or address.revoked_at:
        return Fate.HELD, "It did not come to a seat's reply address."
    author = canonical(parseaddr(str(message["From"] or ""))[1])
    if author != address.seat.player.email:
        if not address.mails.filter(fate=Fate.HELD).exists():
            letters.warn_of_stranger(address.seat, _printable(author)[:100])
        return Fate.HELD, "It did not come from the seat's own address."

    text = typed_text(message)
    found = _MESSAGE_ID.search(_header(message, "Message-ID"))
    message_id = found[0] if found else ""
    key = message_id or "\n".join((address.token, _header(message, "Date"), text))
    is_new = referee.submit(address.seat, address.prompt, text, key=key, mailed=True, message_id=message_id)
    return Fate.SUBMITTED if is_new else Fate.REPEAT, ""


def _automatic(sender: str, message: EmailMessage) -> str | None:
    """The sign that no person wrote this to us (RFC 3834). Such mail is never answered."""
    if sender.strip() in ("", "<>"):
        return "It has no return path."
    if _header(message, "Auto-Submitted").partition(";")[0].strip().lower() not in ("", "no"):
        return "It is marked Auto-Submitted."
    if message.get_content_type() == "multipart/report":
        return "It is a bounce or a receipt."
    if "List-Id" in message or _header(message, "Precedence").lower() in ("bulk", "list", "junk", "auto_reply"):
        return "It is list or bulk mail."
    if _AUTOMATIC_SUBJECT.match(_header(message, "Subject")):
        return "Its subject is that of an automatic reply."
    return None


def _header(message: EmailMessage, name: str) -> str:
    """As it was sent: the strict parsers fail on some headers that real mail has."""
    return next((str(value).strip() for key, value in message.raw_items() if key.lower() == name.lower()), "")


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
