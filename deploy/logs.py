"""Log lines, as text or JSON, with the secrets taken out, even from tracebacks and from other libraries."""

import json
import logging
import re
from collections.abc import Iterable
from datetime import UTC, datetime

HIDDEN = "[hidden]"
SHORTEST_SECRET = 6  # hiding every "a" would only give it away

_SECRETS = re.compile(
    r"""
      (?<=://)[^\s/@]*:[^\s/]*(?=@)                                 # a URL's user and password
    | (?<![\w.+%=-])(?<!//)[\w.+%=-]+(?=@[\w-])                     # a person's address, or a secret reply address
    | (?:(?<=/sign-in/)|(?<=/addresses/)|(?<=/invitations/))[^\s"']+  # links that prove who one is
    | \badj_[\w-]+                                                  # a token for the API
    | \b[0-9a-f]{64}\b                                              # a game's seed, or a turn's key
    | \b[a-z2-7]{24}\b                                              # the token of an address or an invitation
    """,
    re.VERBOSE,
)
_USUAL = {*vars(logging.makeLogRecord({})), "message", "asctime"}


class Plain(logging.Formatter):
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", style="{")
        self._secrets = sorted((each for each in secrets if len(each) >= SHORTEST_SECRET), key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        return self.hide(super().format(record))

    def hide(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, HIDDEN)
        return _SECRETS.sub(HIDDEN, text)


class Json(Plain):
    """One object a line. The numbers and strings in a record's `extra` are fields of their own."""

    def format(self, record: logging.LogRecord) -> str:
        fields: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "process": record.process,
            "message": record.getMessage(),
        }
        for name, value in vars(record).items():
            if name not in _USUAL and isinstance(value, str | int | float):
                fields.setdefault(name, value)
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        return json.dumps({name: self.hide(each) if isinstance(each, str) else each for name, each in fields.items()})
