"""Reading the files that are named on a command line."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from adjudicator.errors import Unusable
from adjudicator.orders.text import decode
from adjudicator.wording import quoted

T = TypeVar("T")


def read_bytes(path: str, most_bytes: int = -1) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return file.read(most_bytes)
    except OSError as error:
        raise Unusable(f"{path}: {error.strerror}.") from None


def read_text(path: str, most_bytes: int = -1) -> str:
    return decode(read_bytes(path, most_bytes))


def read_json(path: str, read: Callable[[Any], T]) -> T:
    text = read_text(path)
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number, parse_constant=_no_number)
        json.dumps(data, ensure_ascii=False).encode()
    except Unusable as error:
        raise Unusable(f"{path}: {error}") from None
    except UnicodeEncodeError:
        raise Unusable(f"{path} holds a \\u escape that is not a character.") from None
    except json.JSONDecodeError as error:
        raise Unusable(f"{path} is not JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from None
    except (RecursionError, ValueError):
        raise Unusable(f"{path} is nested too deeply, or holds a number that is too long.") from None
    try:
        return read(data)
    except Unusable as error:
        raise Unusable(f"{path}: {error}") from None


def _number(text: str) -> float:
    """Spreadsheets write 4 as 4.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _no_number(text: str) -> NoReturn:
    raise Unusable(f"{text} is not a number.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON readers keep the last of two like keys, which would silently drop a roll or a treasury."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise Unusable(f"{quoted(key)} is given twice, with different values.")
    return found
