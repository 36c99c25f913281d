"""A row of the outbox as a mail: threaded, in text and HTML, and signed if there is a key."""

import re
from email.utils import format_datetime, formataddr
from typing import Any

from django.conf import settings
from django.core.mail import get_connection
from django.core.mail.backends.base import BaseEmailBackend
from django.template.loader import render_to_string

from accounts.signing import SignedMail
from adjudicator.editions import edition_named
from games.mail import smtp
from games.mail.enclosures import Shelf
from games.mail.folder import FolderBackend
from games.mail.mime import Binary, Multipart
from games.mail.reply import END_MARKER, MARKER
from games.models import OutgoingMail


class Letter(SignedMail):
    picture: tuple[str, bytes] | None = None  # its Content-ID, and a PNG that the HTML part shows

    def _create_attachments(self, alternatives: Any) -> Any:
        if self.picture:
            content_id, png = self.picture
            image = Binary("image/png", png, "inline", "map.png")
            image["Content-ID"] = f"<{content_id}>"
            shown = alternatives.get_payload()
            shown[-1] = Multipart("related", None, [shown[-1], image], type="text/html")
        files = [Binary(mimetype, content, "attachment", name) for name, content, mimetype in self.attachments]
        return Multipart("mixed", None, [alternatives, *files], "utf-8") if files else alternatives


def compose(mail: OutgoingMail, shelf: Shelf | None = None) -> Letter:
    """Every attempt gives the same Message-ID, so a reader's program shows a repeat once."""
    pdfs, picture = (shelf or Shelf()).enclosures_of(mail)
    letter = Letter(
        # Gmail and Outlook begin a new thread wherever the subject changes.
        f"[{mail.game.name}] {edition_named(mail.game.edition).title}",
        mail.body,
        formataddr(("Adjudicator", settings.REFEREE_ADDRESS)),
        [mail.recipient],
        reply_to=[mail.reply_address.address] if mail.reply_address else None,
        headers=_headers(mail),
        attachments=pdfs,
        connection=way_to(mail.recipient),
    )
    if picture:
        letter.picture = f"map.{mail.message_id.strip('<>')}", picture
    context = {"blocks": _blocks(mail.body), "picture": letter.picture and letter.picture[0]}
    letter.attach_alternative(render_to_string("mail/letter.html", context), "text/html")
    return letter


def way_to(recipient: str) -> BaseEmailBackend:
    if recipient.endswith(".invalid"):  # where the demo's players are. No server can deliver there (RFC 2606)
        return FolderBackend()
    return smtp.Backend() if smtp.is_in_use() else get_connection()


def _headers(mail: OutgoingMail) -> dict[str, str]:
    answered = mail.answers.message_id if mail.answers else ""
    headers = {
        "Message-ID": mail.message_id,
        "Date": format_datetime(mail.created_at),
        "Auto-Submitted": "auto-replied" if mail.answers and mail.answers.mailed else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply, RN, NRN",
    }
    earlier = OutgoingMail.objects.filter(game=mail.game_id, recipient=mail.recipient, pk__lt=mail.pk).order_by("id")
    ids = list(earlier.values_list("message_id", flat=True))
    if thread := [each for each in dict.fromkeys([*ids[:1], *ids[-1:], answered]) if each]:
        headers |= {"In-Reply-To": thread[-1], "References": " ".join(thread)}
    return headers


def _blocks(body: str) -> list[tuple[str, str]]:
    """The text's paragraphs, each with its kind. A line in capitals is a heading, and indented lines are a table."""
    blocks = []
    for paragraph in body.strip("\n").split("\n\n"):
        first, _, rest = paragraph.partition("\n")
        if paragraph in (MARKER, END_MARKER):
            blocks.append(("marker", paragraph))
            continue
        if re.fullmatch(r"[A-Z][A-Z ]+", first):
            blocks.append(("heading", first.capitalize()))
            paragraph = rest
        if paragraph:
            is_aligned = re.search(r"(?m)^ {3,}\S|\S {2,}\S|^[0-9a-f]{64}$", paragraph)
            has_links = re.search(r"://|@|www\.", paragraph)
            blocks.append(("table" if is_aligned else "links" if has_links else "text", paragraph))
    return blocks
