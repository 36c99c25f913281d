"""SMTP for large mail. To find the lines that begin with a dot, smtplib would try a pattern at every byte."""

import smtplib

from django.core.mail import get_connection
from django.core.mail.backends import smtp

_GO_AHEAD = 354


def is_in_use() -> bool:
    return isinstance(get_connection(), smtp.EmailBackend)


def is_refused_for_good(error: Exception) -> bool:
    """Whether the server has turned down the recipient's address, and will again."""
    if not isinstance(error, smtplib.SMTPRecipientsRefused):
        return False
    return all(code >= 500 for code, _ in error.recipients.values())


class _Plain(smtplib.SMTP):
    def data(self, msg: bytes) -> tuple[int, bytes]:  # type: ignore[override]  # Django never gives it text
        code, reply = self.docmd("data")
        if code != _GO_AHEAD:
            raise smtplib.SMTPDataError(code, reply)
        lines = (b"\n" + msg).replace(b"\n.", b"\n..")[1:]
        self.send(lines + (b".\r\n" if lines.endswith(b"\r\n") else b"\r\n.\r\n"))
        return self.getreply()


class _Encrypted(_Plain, smtplib.SMTP_SSL):
    pass


class Backend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _Encrypted if self.use_ssl else _Plain
