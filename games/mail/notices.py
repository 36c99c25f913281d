"""Telling people of mail that was held. Each notice is capped, since anyone can send us mail."""

from datetime import timedelta
from email.message import Message

from django.utils import timezone

from games import letters
from games.mail import headers
from games.models import IncomingMail, OutgoingMail, ReplyAddress, Seat

MOST_A_DAY = 3  # of each kind, to one address


def tell_of_held(mail: IncomingMail) -> None:
    if mail.reply_address is None:
        return
    seat, heading = mail.reply_address.seat, "A mail is held"
    if _may_tell(seat, heading):
        news = f"A mail to your reply address was not played. {mail.reason} The moderator has been told."
        letters.tell_seat(seat, heading, f"{news} If it was yours, you can also send it again, in reply to this one.")
        if seat.is_chair:
            return
        news = f"Mail {mail.pk}, for {seat} in {seat.game}, was held and not played. {mail.reason}"
        letters.tell_moderator(
            seat.game, heading, f'{news} You can release it on your desk, and the host with "held {mail.pk} --release".'
        )


def tell_of_stranger(author: str, mail: IncomingMail) -> None:
    """The stranger is often the player at another address, who would otherwise wait in vain."""
    address = mail.reply_address
    if address and address.mails.filter(fate=IncomingMail.Fate.HELD).count() == 1:
        letters.tell_seat(
            address.seat,
            "Mail from another address",
            f'A mail came to your secret reply address from "{author[:100]}". It was not played, because orders count '
            f"only from {address.seat.addresses}. If it was yours, send it again from there.",
        )


def tell_of_stray(message: Message, mail: IncomingMail) -> None:
    """Some mail programs answer to From, not Reply-To. The mail that was answered shows whose reply it is."""
    parents = headers.message_ids(headers.first(message, "In-Reply-To"))[:1]
    parent = OutgoingMail.objects.filter(message_id__in=parents, recipient=headers.author(message)).first()
    heading = "Your mail came to the wrong address"
    if parent and parent.reply_address and _may_tell(parent.reply_address.seat, heading):
        news = "A reply of yours came to the referee's general address, so it was not played."
        letters.tell_seat(parent.reply_address.seat, heading, f"{news} Send it again, to the Reply-To of this mail.")


def replace_address(address: ReplyAddress) -> None:
    """For an address that another player has seen."""
    if not ReplyAddress.objects.filter(pk=address.pk, revoked_at=None).update(revoked_at=timezone.now()):
        return
    unsent = OutgoingMail.objects.filter(reply_address=address, sent_at=None)
    unsent.update(reply_address=letters.reply_address(address.seat, address.prompt))
    letters.tell_seat(
        address.seat,
        "Your reply address has changed",
        "You copied a mail to another player, who could see your secret reply address in it. That mail is being read "
        "as usual, but its address no longer works. From now on, reply to this mail or a later one.",
    )


def _may_tell(seat: Seat, heading: str) -> bool:
    since = timezone.now() - timedelta(days=1)
    told = seat.game.mails.filter(recipient=seat.player.email, subject=heading, created_at__gt=since)
    return told.exclude(reply_address=None).count() < MOST_A_DAY
