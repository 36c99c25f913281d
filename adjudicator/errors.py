"""The ways in which input can be wrong."""

from msgspec import Struct


class Remark(Struct, frozen=True):
    """An error, warning or echo for the author of some orders. `line` is None if it concerns no one line."""

    line: int | None
    message: str


class Refusal(Exception):
    """One order cannot be read or breaks a rule. The message is for the player."""

    def __init__(self, reason: str, instead: str | None = None) -> None:
        super().__init__(f'{reason} Try "{instead}".' if instead else reason)


class Ambiguous(Refusal):
    """The order has two meanings that give different boards."""


class Unusable(Exception):
    """A position, record, option or dice file cannot be used. The message names the cause."""


class Diverged(Unusable):
    """Replaying a turn did not give what was recorded."""
