"""The texts in a mail: its body and its text attachments, decoded."""

import codecs
import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import Message
from itertools import islice

from adjudicator.orders.text import decode
from games.mail.html import as_plain
from games.mail.smime import signed_content

MOST_PARTS, _DEEPEST = 50, 10
_MOST_BYTES = 1_000_000  # of one part. What is cut off is far past the limit for orders, or is a quote
_SIGNATURES = re.compile(r"application/(x-)?(pkcs7-signature|pgp-signature|pgp-keys)")
# Mail programs label text with the first, and write the second.
_SUPERSETS = {"iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030", "euc_kr": "cp949", "shift_jis": "cp932"}
# The first does not say which byte comes first, and the others are no charsets.
_TOLD_BY_BYTES = {"utf-16", "idna", "punycode", "unicode-escape", "raw-unicode-escape", "undefined"}


def leaves(part: Message, prefer: str = "text/html", depth: int = 0) -> Iterator[Message]:
    """What a reader would be shown, with one of each set of alternatives. An enclosed mail is not opened."""
    kind = part.get_content_type()
    if depth > _DEEPEST or _SIGNATURES.fullmatch(kind):
        return
    if kind.endswith("pkcs7-mime") and (content := signed_content(_bytes_of(part))):
        yield from leaves(message_from_bytes(content, policy=policy.compat32), prefer, depth + 1)
    elif part.get_content_maintype() != "multipart" or not part.is_multipart():
        yield part
    else:
        children = [child for child in islice(part.get_payload(), MOST_PARTS) if isinstance(child, Message)]
        shown = [list(leaves(child, prefer, depth + 1)) for child in children]
        if kind == "multipart/alternative":
            shown = sorted(shown, key=lambda parts: _merit(parts, prefer))[-1:]
        for parts in shown:
            yield from parts


def _merit(parts: list[Message], prefer: str) -> tuple[bool, bool]:
    written = [part for part in parts if is_body(part) and text_of(part).strip()]
    return bool(written), any(part.get_content_type() == prefer for part in written)


def is_body(part: Message) -> bool:
    is_attached = part.get_filename() or part.get_content_disposition() == "attachment"
    return part.get_content_type() in ("text/plain", "text/html") and not is_attached


def is_text_file(part: Message) -> bool:
    named_so = (part.get_filename() or "").lower().endswith((".txt", ".text", ".md"))
    return not is_body(part) and (named_so or part.get_content_type() == "text/plain")


def text_of(part: Message) -> str:
    """As plain text, in which a quote is marked by `>`."""
    text = _decoded(_bytes_of(part)[:_MOST_BYTES], part.get_content_charset())
    if part.get_content_type() == "text/html":
        return as_plain(text)
    if str(part.get_param("format", "")).lower() == "flowed":
        return _unflowed(text, delete_space=str(part.get_param("delsp", "")).lower() == "yes")
    return text


def _bytes_of(part: Message) -> bytes:
    raw = part.get_payload(decode=True)
    return raw if isinstance(raw, bytes) else b""


def _decoded(raw: bytes, charset: str | None) -> str:
    """A label is believed unless the bytes belie it."""
    if b"\x1b$B" in raw and raw.isascii():
        return raw.decode("iso2022_jp_ext", "replace")
    try:
        codec = codecs.lookup((charset or "ascii").removeprefix("x-")).name
        is_marked = raw.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        is_wide, says_wide = b"\0" in raw, codec.startswith(("utf-16", "utf-32"))
        if not (is_marked or is_wide != says_wide or codec in _TOLD_BY_BYTES or _is_utf8(raw)):
            return raw.decode(_SUPERSETS.get(codec, codec))
    except (LookupError, ValueError):
        pass
    return decode(raw)


def _is_utf8(raw: bytes) -> bool:
    """Text in another charset is almost never well-formed UTF-8."""
    return not raw.isascii() and "\ufffd" not in raw.decode("utf-8", "replace")


def _unflowed(text: str, *, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, unless a quote or a signature begins there."""
    lines, parts = text.splitlines(), []
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        flows = line.endswith(" ") and not any(each == "-- " or each.startswith(">") for each in (line, following))
        parts.append(line.removeprefix(" ")[: -1 if flows and delete_space else None] + ("" if flows else "\n"))
    return "".join(parts)
