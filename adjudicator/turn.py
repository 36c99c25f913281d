"""One power's turn in progress: the table, what has been declared, and the log of what happened."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self, TypeVar

from msgspec.structs import replace

from adjudicator.dice import Dice, Roll, ScriptedDice, TooFewDice
from adjudicator.effects import Point
from adjudicator.errors import Refusal, Remark
from adjudicator.events import AnyEvent, Paid, Proclaimed, Received
from adjudicator.market import Market
from adjudicator.names import Power, Space
from adjudicator.orders.plans import Plans
from adjudicator.orders.types import GuestBan, Result
from adjudicator.pieces import Piece
from adjudicator.position import Position
from adjudicator.questions import (
    Answer,
    Asked,
    CallForDice,
    Choice,
    Decide,
    Question,
    QuestionId,
    WantedRoll,
    always_ask,
    by_plans,
)
from adjudicator.secrecy import undisguised
from adjudicator.table import Table

if TYPE_CHECKING:
    from adjudicator.phases.phase import Phase

Notes = TypeVar("Notes")


class Turn(Table):
    def __init__(self, start: Position, dice: Dice, decide: Decide) -> None:
        super().__init__(start)
        self.dice, self.decide = dice, decide
        self.phases = self.edition.procedure.phases
        self.phases_played = 0
        self.market = (self.edition.procedure.market or Market)(self)
        self.low_luck = bool(self.rules.value(Point.LOW_LUCK))
        self.real_dice = bool(self.rules.value(Point.REAL_DICE))
        self.question: Question | CallForDice | None = None  # at which it has stopped

        self.plans = Plans()
        self.sea_battles: set[Space] = set()
        self.bombarding: dict[Space, list[Piece]] = {}  # by the territory that they fire on
        self.leaders: dict[Space, Power] = {}  # whose plan defended each space
        self.offensives: set[Space] = set()  # the territories that an `attack` names
        self.shot_down: dict[Space, list[Piece]] = {}  # on the way to each battle
        self.captured: set[Space] = set()
        self.could_land: dict[Piece, list[Space]] = {}  # as the last movement began
        self.must_save = 0  # how many of those aircraft could be saved together

        self.eves: dict[Space, Position] | None = None  # the board as each battle began, for whoever wants its odds
        self.events: list[AnyEvent] = []
        self.rolls: list[Roll] = []
        self.answers: list[Answer] = []
        self._rolled: Counter[str] = Counter()
        self._notes: dict[type, Any] = {}
        self.begin_submission()
        if by_rulebook := self.edition.procedure.set_out:
            by_rulebook(self)
            self.seat_guests()

    @classmethod
    def at(cls, start: Position) -> Self:
        """For asking the rules about a position. It has no dice, and stops at any question."""
        return cls(start, ScriptedDice({}), always_ask)

    @classmethod
    def rehearsing(cls, start: Position) -> Self:
        """As `at`, but what would be rolled for or asked is passed over."""
        turn = cls.at(start)
        turn.rehearsal = True
        return turn

    def notes(self, kind: type[Notes]) -> Notes:
        """What one mechanism remembers during this turn, in a class of its own."""
        if kind not in self._notes:
            self._notes[kind] = kind()
        notes: Notes = self._notes[kind]
        return notes

    def outfit(self, pieces: Iterable[Piece]) -> None:
        if by_rulebook := self.edition.procedure.outfit:
            by_rulebook(self, pieces)
        else:
            super().outfit(pieces)

    def value_of(self, space: Space) -> int:
        return self.market.value(space)

    def renew_rules(self) -> None:
        """Under a rulebook, wars and borders change in the middle of a turn too."""
        super().renew_rules()
        if self.edition.rulebook:
            self.board = self.rules.board
            self.take_sides()

    def begin_submission(
        self,
        guest_bans: tuple[GuestBan, ...] = (),
        notices: dict[Power, Plans] | None = None,
        *,
        rehearsal: bool = False,
    ) -> None:
        self.guest_bans, self.notices = guest_bans, notices or {}
        self.waived: tuple[int, ...] = ()  # lines that the moderator has allowed
        self.results: dict[Space, Result] = {}  # that the moderator gave, for battles not yet fought
        self.edits_due: list[tuple[QuestionId, Callable[[], None]]] = []  # made while it stood at a question
        self.rehearsal = rehearsal  # no real die is rolled, and no secret order is read
        self.committed_at: int | None = None  # how many events there were at the first die
        self.faults: list[Remark] = []
        self.late_faults: list[Remark] = []  # those found after the commitment
        self.last_pause_before_fault: int | None = None  # how many phases stand, if there are such
        self.warnings: list[Remark] = []
        self.conditions: dict[int, bool] = {}  # by line
        self.passed_over: list[int] = []  # lines whose condition failed
        self.misread = False  # whether some line never reached its phase
        self.unreached: dict[Space, int] = {}  # where refused lines were going
        self.line: int | None = None
        for pieces in self.pieces.values():
            for piece in pieces:
                piece.line = None

    @property
    def phase(self) -> "Phase":
        return self.phases[self.phases_played]

    @property
    def is_ordinary(self) -> bool:
        """Whether it has all the phases, as a bid and most turns before play do not."""
        return self.phases is self.edition.procedure.phases

    @property
    def is_over(self) -> bool:
        return self.phases_played == len(self.phases)

    def refuses_guests(self, host: Power, zone: Space) -> bool:
        return any(ban.host == host and ban.zone in (None, zone) for ban in self.guest_bans)

    def mark_ordered(self, piece: Piece) -> None:
        piece.moved_in, piece.line = self.phase.name, self.line

    def just_moved(self, piece: Piece) -> bool:
        """Whether it has taken an order in this phase."""
        return piece.moved_in == self.phase.name

    def emit(self, event: AnyEvent) -> None:
        if self.edition.rulebook and event.audience is None:
            event = undisguised(event, self.edition)
        self.events.append(replace(event, phase=self.phase.name, line=self.line))

    def pay(self, power: Power, ipcs: int, rule: str, space: Space | None = None) -> None:
        """To the bank, as far as its treasury goes."""
        ipcs = min(ipcs, self.treasury[power])
        self.treasury[power] -= ipcs
        self.emit(Paid(power, ipcs, space, rule=rule))

    def receive(self, power: Power, ipcs: int, rule: str) -> None:
        self.treasury[power] += ipcs
        self.emit(Received(power, ipcs, rule=rule))

    def proclaim(self, flag: str, news: str) -> None:
        if flag not in self.flags:
            self.flags.append(flag)
            self.renew_rules()
            self.emit(Proclaimed(flag, news, rule=flag))

    @property
    def lenient(self) -> bool:
        """Whether the moderator has allowed the line that is being obeyed."""
        return self.line in self.waived

    def object(self, refusal: Refusal) -> None:
        """Refuse the line for a rule that the moderator can waive."""
        if not self.lenient:
            raise refusal

    def fault(self, line: int | None, message: str) -> None:
        if line not in self.waived:
            self.refuse(line, message)

    def refuse(self, line: int | None, message: str) -> None:
        """A fault that no waiver removes, since the line could not be carried out."""
        faults = self.faults if self.committed_at is None else self.late_faults
        if faults is self.late_faults and not faults:
            pauses = [index + 1 for index, phase in enumerate(self.phases) if phase.pauses or phase.rolls_first]
            self.last_pause_before_fault = max((each for each in pauses if each <= self.phases_played), default=None)
        if Remark(line, message) not in faults:
            faults.append(Remark(line, message))

    def warn(self, message: str) -> None:
        if not self.rehearsal or self.committed_at is None:
            self.warnings.append(Remark(self.line, message))

    @contextmanager
    def obeying(self, line: int) -> Iterator[None]:
        """Charge what happens inside to one line, and note its refusal without stopping."""
        self.line = line
        try:
            yield
        except Refusal as refusal:
            self.refuse(line, str(refusal))
        finally:
            self.line = None

    def _commit(self) -> None:
        """Faulty orders never reach real dice: the rest of the turn is only rehearsed."""
        if self.committed_at is None:
            self.committed_at = len(self.events)
        self.rehearsal = self.rehearsal or bool(self.faults or self.late_faults)

    def roll(self, label: str, number: int, *, ours: bool, sides: int = 6) -> tuple[int, ...]:
        """In a rehearsal, the power to play always hits and nobody else does."""
        self._commit()
        if self.rehearsal:
            return (1 if ours else sides,) * number
        if self.edits_due:
            self.make_edits(self._call(label, number, sides).id)
        try:
            faces = self.dice.faces(label, sides, self._rolled[label], number)
        except TooFewDice:
            if not self.real_dice:
                raise
            raise Asked(self._call(label, number, sides)) from None
        self._rolled[label] += number
        self.rolls.append(Roll(label, faces, sides))
        return faces

    def _call(self, label: str, number: int, sides: int) -> CallForDice:
        return CallForDice(WantedRoll(label, number, sides, self._rolled[label], self.phases_played + 1), self.power)

    def pools_fire(self) -> bool:
        """Whether fire is by low luck. Its certain hits commit a submission as a die does."""
        if self.low_luck:
            self._commit()
        return self.low_luck and not self.rehearsal

    def make_edits(self, question: QuestionId | None = None) -> None:
        """Those that were made at this question, or else all that are left."""
        for due in [due for due in self.edits_due if question in (None, due[0])]:
            self.edits_due.remove(due)
            due[1]()

    def ask(self, question: Question) -> Choice:
        if self.edits_due:
            self.make_edits(question.id)
        may_stop = self.plans.at(question.space).ask in ("always", "once") and not question.dilemma.by_plan_only
        if question.power != self.power or may_stop:
            self._commit()
        answer = (by_plans({}, may_ask=False) if self.rehearsal else self.decide)(question, self.plans)
        if not self.rehearsal:
            self.answers.append(answer)
        return answer.choice

    def stop_at(self, question: Question | CallForDice) -> None:
        """The board is only shown from here, never played on, so casualties that have yet to fire back still stand."""
        self.question = question
        for pieces in self.pieces.values():
            for piece in pieces:
                if not piece.is_spoils:
                    piece.damage = min(piece.damage, piece.type.hits - 1)
