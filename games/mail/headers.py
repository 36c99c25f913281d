"""Headers, read leniently: the strict parsers fail on some that real mail has."""

import re
from email.errors import HeaderParseError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import getaddresses

from accounts.models import canonical

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,240}>")
_LONGEST = 5_000


def every(message: Message, *names: str) -> list[str]:
    """As they were sent, in the order of the mail."""
    wanted = {name.lower() for name in names}
    return [" ".join(str(value)[:_LONGEST].split()) for key, value in message.raw_items() if key.lower() in wanted]


def first(message: Message, name: str) -> str:
    return next(iter(every(message, name)), "")


def addresses(message: Message, *names: str) -> list[str]:
    found = (address for value in every(message, *names)[:50] for _, address in getaddresses([value]))
    return [printable(canonical(address)) for address in found if "@" in address]


def author(message: Message) -> str:
    """Empty if there is more than one, since a check could then pass for one and be believed of another."""
    authors = set(addresses(message, "From"))
    return authors.pop() if len(authors) == 1 else ""


def message_ids(text: str) -> list[str]:
    return _MESSAGE_ID.findall(text)


def decoded(value: str) -> str:
    try:
        return str(make_header(decode_header(value)))
    except (HeaderParseError, LookupError, ValueError):
        return value


def printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))
