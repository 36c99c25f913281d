"""The words that a player typed in a reply, without what their mail program quoted."""

import re
from collections.abc import Iterator
from email.message import MIMEPart

import lxml.html
from inscriptis.css_profiles import CSS_PROFILES
from inscriptis.html_engine import Inscriptis
from inscriptis.model.config import ParserConfig
from lxml.etree import ParserError

from adjudicator.orders.text import decode

# The first line of every mail to a seat. It finds the quote where a mail program leaves it unmarked.
MARKER = "--- Write your reply above this line ---"

_MOST_HTML = 2_000_000
_QUOTES = "//blockquote | //div[contains(@class, 'gmail_quote') or contains(@class, 'yahoo_quoted')] | //head"
_ATTRIBUTION = re.compile(r"On .{5,200} wrote:")
_END = re.compile(rf"-- ?$|-+ ?Original Message ?-+|_{{10,}}$|(From|Von|De) ?: .|.{{0,8}}{MARKER.strip('- ')}")


def typed_text(message: MIMEPart) -> str:
    """The HTML part is preferred, because its long lines are never wrapped."""
    html, plain = message.get_body(("html",)), message.get_body(("plain",))
    text = _from_html(_text_of(html)[:_MOST_HTML]) if html else ""
    if plain and not text.strip():
        text = _text_of(plain)
        if str(plain.get_param("format", "")).lower() == "flowed":
            text = _unflowed(text, delete_space=str(plain.get_param("delsp", "")).lower() == "yes")
    return "\n".join(_own_lines(text))


def _text_of(part: MIMEPart) -> str:
    raw = part.get_payload(decode=True)
    if not isinstance(raw, bytes):
        return ""
    try:
        return raw.decode(part.get_content_charset() or "ascii")
    except (LookupError, ValueError):  # the charset is unknown, or wrong
        return decode(raw)


def _from_html(html: str) -> str:
    try:
        tree = lxml.html.document_fromstring(re.sub(r"^\s*<\?xml[^>]*>", "", html))
    except ParserError:
        return ""
    for quote in tree.xpath(_QUOTES):  # type: ignore[union-attr]
        quote.drop_tree()  # type: ignore[union-attr]
    return str(Inscriptis(tree, ParserConfig(css=CSS_PROFILES["strict"])).get_text()).strip("\n")


def _unflowed(text: str, *, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next."""
    parts = []
    for line in text.splitlines():
        flows = line.endswith(" ") and line != "-- " and not line.startswith(">")
        parts.append(line.removeprefix(" ")[: -1 if flows and delete_space else None] + ("" if flows else "\n"))
    return "".join(parts)


def _own_lines(text: str) -> Iterator[str]:
    for line in text.splitlines():
        bare = line.strip()
        if bare.startswith(">") or _ATTRIBUTION.fullmatch(bare):
            continue
        if _END.match(bare):
            return
        yield line
