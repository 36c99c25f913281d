"""Large attachments, encoded once for all their readers. The standard library would go over each line several times."""

import base64
import secrets
from email.generator import BytesGenerator
from email.message import Message
from email.mime.nonmultipart import MIMENonMultipart
from functools import lru_cache
from io import BytesIO
from typing import Any

from django.core.mail.message import SafeMIMEMultipart

_LINE = 76


class Binary(MIMENonMultipart):
    def __init__(self, mimetype: str, content: bytes, disposition: str, filename: str) -> None:
        super().__init__(*mimetype.split("/"))
        self.encoded = _base64(content)
        self.set_payload(self.encoded.decode())
        self["Content-Transfer-Encoding"] = "base64"
        self.add_header("Content-Disposition", disposition, filename=filename)


class Multipart(SafeMIMEMultipart):
    def as_bytes(self, unixfrom: bool = False, linesep: str = "\n") -> bytes:  # type: ignore[override]
        for part in self.walk():
            if part.is_multipart() and not part.get_boundary():
                part.set_boundary(f"=_{secrets.token_hex(16)}")  # too random to need searching for
        output = BytesIO()
        _Generator(output, mangle_from_=False).flatten(self, unixfrom=unixfrom, linesep=linesep)
        return output.getvalue()


class _Generator(BytesGenerator):
    def _dispatch(self: Any, part: Message) -> None:
        if isinstance(part, Binary):
            self._fp.write(part.encoded if self._NL == "\r\n" else part.encoded.replace(b"\r\n", self._NL.encode()))
        else:
            super()._dispatch(part)  # type: ignore[misc]


@lru_cache(maxsize=4)
def _base64(content: bytes) -> bytes:
    whole = base64.b64encode(content)
    return b"\r\n".join([*(whole[at : at + _LINE] for at in range(0, len(whole), _LINE)), b""])
