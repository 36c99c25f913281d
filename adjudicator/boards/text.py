"""The text of a club's file, and which kind of file it is."""

import re
from pathlib import PurePath
from typing import Literal

from adjudicator.errors import Unusable
from adjudicator.limits import MAX_BOARD_BYTES, MAX_BOARD_LINES
from adjudicator.orders.text import decode

_ARCHIVES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods, .numbers and .zip; .xls
_BOARD_TABLE = re.compile(r"""^[ \t[]*["']?(spaces?|canals|regions|straits)["']?[ \t]*[].=]""", re.M)


def as_text(raw: bytes) -> str:
    if raw.startswith(_ARCHIVES):
        raise Unusable("This is a workbook or an archive. Save the sheet as CSV, or unpack the game's XML.")
    if len(raw) > MAX_BOARD_BYTES:
        raise Unusable(f"This file is larger than the limit of {MAX_BOARD_BYTES // 1_000_000} MB.")
    text = re.sub("\r{1,2}\n|\r", "\n", decode(raw)).lstrip("\ufeff").rstrip("\x1a")
    if "\0" in text:
        raise Unusable("This is not a text file.")
    if text.count("\n") > MAX_BOARD_LINES:
        raise Unusable(f"This file has more than the limit of {MAX_BOARD_LINES:,} lines.")
    return text


def kind_of(text: str, name: str) -> Literal["triplea", "sheet", "tables", "rules"]:
    suffix = PurePath(name).suffix.lower()
    if text.lstrip().startswith("<"):
        return "triplea"
    if suffix in (".csv", ".tsv") or not (suffix == ".toml" or re.search(r"^ *(\[|repeal *=)", text, re.M)):
        return "sheet"
    return "tables" if _BOARD_TABLE.search(text) else "rules"
