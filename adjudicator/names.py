"""Distinct types for the names in a game, and the order in which names sort."""

import re
from functools import lru_cache
from typing import Literal, NewType

Space = NewType("Space", str)
Power = NewType("Power", str)
Kind = NewType("Kind", str)

Domain = Literal["land", "sea", "air", "structure"]
Role = Literal["attacker", "defender"]

NEUTRAL = "Neutral"  # the side of a power that has yet to join one


@lru_cache(maxsize=4096)
def alphabetical(name: str) -> str:
    """A sort key that ignores case and puts sz9 before sz10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), name.casefold())
