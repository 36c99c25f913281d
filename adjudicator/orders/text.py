"""Text as people type and save it, made into clean lines."""

import codecs
import re
import unicodedata

from adjudicator.errors import Refusal
from adjudicator.limits import MAX_COUNT, MAX_ORDER_BYTES, MAX_ORDER_LINES
from adjudicator.wording import quoted

_NEWLINE = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
_PUNCTUATION = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | dict.fromkeys("\u2192\u21d2\u2794\u279c\u27f6", "->")
    | {"\u00d7": "x", "\u2019": "'", "\u3001": ",", "\u3002": "."}
    | {"\u0130": "I", "\u0131": "i"}  # a Turkish keyboard's
)
_ARROW = re.compile(r" ?[-=]{1,3} ?>{1,2} ?")
_NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_NUMBER_WORDS, 1)}
NUMBER = rf"(?:[0-9]+|(?:{'|'.join(_NUMBERS)})(?= |$))"


def decode(raw: bytes) -> str:
    """The text of a file, however an editor saved it."""
    for marks, encoding in (
        ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
        ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ):
        if raw.startswith(marks):
            return raw.decode(encoding, "replace")
    sample = raw[:400]
    for half, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if half.count(0) > len(half) / 2:
            return raw.decode(encoding, "replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def split_lines(text: str) -> list[str]:
    """Raises Refusal if the orders are over a limit."""
    if len(text) > MAX_ORDER_BYTES or len(text.encode("utf-8", "replace")) > MAX_ORDER_BYTES:
        raise Refusal(f"These orders are longer than the limit of {MAX_ORDER_BYTES // 1000} kB.")
    lines = _NEWLINE.split(text.rstrip())
    if len(lines) > MAX_ORDER_LINES:
        raise Refusal(f"These orders have {len(lines):,} lines, and the limit is {MAX_ORDER_LINES:,}.")
    return lines


def clean(line: str) -> str:
    """One line without its comment, invisible characters or extra spaces."""
    if not (line.isascii() and line.isprintable()):
        line = unicodedata.normalize("NFKC", line).translate(_PUNCTUATION)
        line = "".join(letter for letter in line if letter.isprintable() or letter.isspace())
    return _ARROW.sub(" -> ", " ".join(line.partition("#")[0].split())).strip()


def bare(text: str) -> str:
    """A clean line without its final punctuation."""
    return text.rstrip(" .!,;")


def read_count(word: str) -> int:
    """A match of NUMBER."""
    count = _NUMBERS.get(word.lower()) or int(word)
    if count > MAX_COUNT:
        raise Refusal(f"{quoted(word, 12)} is more than the limit of {MAX_COUNT} for a count.")
    return count
