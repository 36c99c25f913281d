"""Where mail goes when there is no mail server."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.utils import timezone

NOBODY = "@erased.invalid"  # the address of someone whose data was erased ends so, and nobody reads their mail


def folder_of(address: str) -> Path:
    return Path(settings.DATA_FOLDER) / "mail" / quote(address, safe="@+")


class FolderBackend(BaseEmailBackend):
    """Saves each mail as an .eml file in its recipient's folder, with its attachments beside it."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            for recipient in message.recipients():
                if recipient.endswith(NOBODY):
                    continue
                folder = folder_of(recipient)
                folder.mkdir(parents=True, exist_ok=True)
                for name, content, _ in message.attachments:
                    _save(folder / name, content)
                _save(folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}.eml", message.message().as_bytes())
        return len(email_messages)


def _save(path: Path, content: bytes) -> None:
    """Whoever watches the folder never sees half a file."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(content)
    partial.replace(path)
