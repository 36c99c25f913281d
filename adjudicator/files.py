"""Reading the files that are named on a command line."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from adjudicator.errors import Unusable
from adjudicator.orders.text import decode

T = TypeVar("T")


def read_text(path: str, most_bytes: int = -1) -> str:
    try:
        with Path(path).open("rb") as file:
            return decode(file.read(most_bytes))
    except OSError as error:
        raise Unusable(f"{path}: {error.strerror}.") from None


def read_json(path: str, read: Callable[[Any], T]) -> T:
    text = read_text(path)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise Unusable(f"{path} is not JSON: {error.msg} at line {error.lineno}, column {error.colno}.") from None
    except (RecursionError, ValueError):
        raise Unusable(f"{path} is nested too deeply, or holds a number that is too long.") from None
    try:
        return read(data)
    except Unusable as error:
        raise Unusable(f"{path}: {error}") from None
