"""A turn so far, and what one more submission comes to."""

from dataclasses import dataclass, field
from typing import Literal, Self

from msgspec import Struct

from adjudicator.dice import Roll
from adjudicator.errors import Remark
from adjudicator.events import AnyEvent
from adjudicator.names import Power
from adjudicator.orders.types import Submission
from adjudicator.position import Position
from adjudicator.questions import Answer, OpenQuestion

Status = Literal["rejected", "draft", "waiting", "complete"]


class Progress(Struct, frozen=True):
    """A turn's start, its inputs, and the board that they led to."""

    start: Position
    position: Position
    submissions: tuple[Submission, ...] = ()
    rolls: tuple[Roll, ...] = ()
    answers: tuple[Answer, ...] = ()
    question: OpenQuestion | None = None  # at which the last submission has stopped

    @classmethod
    def at(cls, start: Position) -> Self:
        return cls(start, start)

    @property
    def awaited(self) -> Power:
        """Whose submission comes next."""
        return self.question.power if self.question else self.position.power

    @property
    def is_before_combat(self) -> bool:
        """Whether only early dice are rolled, as for research, so that the purchases and attacks are still to come."""
        phases = self.start.edition.procedure.phases
        if self.question or not self.submissions or (last := self.submissions[-1]).ending != "roll":
            return False
        if last.phases is not None:
            return any(phase.pauses for phase in phases[last.phases :])
        first = [phase for phase in phases if phase.rolls_first]
        return bool(last.orders) and all(any(phase.accepts(order) for phase in first) for order in last.orders)


@dataclass(frozen=True)
class Ruling:
    """`events`, `rolls` and `answers` are this submission's own. A draft's events are what would happen."""

    status: Status
    progress: Progress  # after a complete turn, its position is the start of the next
    errors: list[Remark] = field(default_factory=list)
    warnings: list[Remark] = field(default_factory=list)
    passed_over: list[int] = field(default_factory=list)  # lines whose condition failed
    events: list[AnyEvent] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    resumed: bool = False  # by an answer, so that lines are those of the orders that had stopped

    @property
    def accepted(self) -> bool:
        return self.status in ("waiting", "complete")

    @property
    def errors_for(self) -> Power:
        """The one power that may see the errors and warnings."""
        return self.progress.start.power if self.accepted else self.progress.awaited

    @property
    def following(self) -> Progress:
        """What the next submission is judged against."""
        return Progress.at(self.progress.position) if self.status == "complete" else self.progress
