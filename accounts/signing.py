"""DKIM signatures, for every mail that the site sends."""

from typing import Any

import dkim
from django.conf import settings
from django.core.mail import EmailMultiAlternatives

_SIGNED = "from to subject date message-id reply-to in-reply-to references auto-submitted content-type"


class SignedMail(EmailMultiAlternatives):
    """Signed if there is a key."""

    def message(self) -> Any:
        message = super().message()
        if settings.DKIM_KEY:
            message["DKIM-Signature"] = _signature(message.as_bytes(linesep="\r\n"))
        return message


def _signature(raw: bytes) -> str:
    header: bytes = dkim.sign(
        raw,
        settings.DKIM_SELECTOR.encode(),
        settings.REFEREE_ADDRESS.rpartition("@")[2].encode("idna"),
        settings.DKIM_KEY,
        canonicalize=(b"relaxed", b"relaxed"),
        include_headers=_SIGNED.encode().split(),
    )
    return " ".join(header.decode().partition(":")[2].split())
