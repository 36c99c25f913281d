"""A moderator's commands as they are read. The edits and `Result`, which a turn replays, are in orders.types."""

from dataclasses import dataclass, field
from typing import TypeVar

from adjudicator.errors import Remark
from adjudicator.names import Power
from adjudicator.orders.types import Command, Edit, Result

T = TypeVar("T")


class Allow(Command, frozen=True):
    number: int  # of a line in the refused submission


class Rejudge(Command, frozen=True):
    round: int  # 0 is the power's bid
    power: Power
    stage: str | None = None  # of a turn before play


class Reopen(Command, frozen=True):
    round: int
    power: Power
    stage: str | None = None


class EnterDice(Command, frozen=True, tag="dice"):
    faces: tuple[int, ...]


class End(Command, frozen=True):
    winner: str | None  # a side; None is a draw


class Uphold(Command, frozen=True):
    appeal: int


class Dismiss(Command, frozen=True):
    appeal: int


class Pause(Command, frozen=True):
    pass


class Resume(Command, frozen=True):
    pass


class Extend(Command, frozen=True):
    hours: int


class Skip(Command, frozen=True):
    pass


class Replace(Command, frozen=True):
    power: Power
    address: str = ""  # left out of the record


class Deputy(Command, frozen=True):
    address: str = ""  # left out of the record


class Resend(Command, frozen=True):
    power: Power


ForService = Uphold | Dismiss | Pause | Resume | Extend | Skip | Replace | Deputy | Resend | End
AnyCommand = Edit | Result | Allow | Rejudge | Reopen | EnterDice | ForService


@dataclass
class Request:
    """A moderator's text as it was read. Lines that could not be read are in `faults`."""

    commands: list[AnyCommand] = field(default_factory=list)
    reason: str = ""
    apply: bool = False  # without it, only a preview is wanted
    agree: bool = False  # a player's consent to a ruling that waits for it
    agree_to: int | None = None  # the number after `agree`, if there is one
    lines: list[str] = field(default_factory=list)
    faults: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)

    def all(self, kind: type[T]) -> list[T]:
        return [command for command in self.commands if isinstance(command, kind)]


class Refused(Exception):
    """A ruling cannot be made, so nothing of it is."""

    def __init__(self, *faults: Remark) -> None:
        super().__init__(
            " ".join(f"line {each.line}: {each.message}" if each.line else each.message for each in faults)
        )
        self.faults = list(faults)
