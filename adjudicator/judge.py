"""Ruling on one submission. A turn is always played again from its start, so nothing half done is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from adjudicator.advice import vetted
from adjudicator.dice import Dice, Roll, ScriptedDice
from adjudicator.errors import Diverged, Refusal, Remark
from adjudicator.events import AnyEvent
from adjudicator.names import Power
from adjudicator.orders.plans import Plans
from adjudicator.orders.reader import Script
from adjudicator.orders.types import Submission, TurnOrder
from adjudicator.phases.phase import phase_of
from adjudicator.position import Position
from adjudicator.questions import Answer, Decide, by_log, by_plans
from adjudicator.standing import clause_faults, guest_bans
from adjudicator.turn import Turn

Status = Literal["rejected", "draft", "waiting", "complete"]


class Progress(Struct, frozen=True):
    """A turn so far: its start, its inputs, and the board that they led to."""

    start: Position
    position: Position
    submissions: tuple[Submission, ...] = ()
    rolls: tuple[Roll, ...] = ()
    answers: tuple[Answer, ...] = ()

    @classmethod
    def at(cls, start: Position) -> Self:
        return cls(start, start)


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

    @property
    def accepted(self) -> bool:
        return self.status in ("waiting", "complete")

    @property
    def following(self) -> Progress:
        """What the next submission is judged against."""
        return Progress.at(self.progress.position) if self.status == "complete" else self.progress


def judge(progress: Progress, script: Script, standing: Mapping[Power, Plans], dice: Dice) -> Ruling:
    """Raises Diverged if the turn so far no longer replays as it was reported."""
    ruling = _rule(progress, script, standing, dice)
    if ruling.status == "rejected":
        edition = progress.start.edition
        ruling.errors[:] = vetted(ruling.errors, script, edition, lambda it: _rule(progress, it, standing, dice).errors)
    return ruling


def _rule(progress: Progress, script: Script, standing: Mapping[Power, Plans], dice: Dice) -> Ruling:
    if winner := progress.start.winner:
        return Ruling("rejected", progress, [Remark(None, f"The game is over: the {winner} won.")])
    if script.standing and not (script.orders or script.ending):
        # Standing orders may come at any time, whatever the turn still owes.
        faults = [*script.faults, *clause_faults(script, progress.start.edition)]
        return Ruling("rejected" if faults else "draft", progress, _by_line(faults), _by_line(script.warnings))
    turn = _resume(progress, dice, by_plans(standing))
    played, told = turn.phases_played, len(turn.events)
    pause = _next_pause(turn)
    bans = guest_bans(standing, turn.edition)

    turn.begin_submission(bans, rehearsal=script.ending is None)
    turn.faults += [*script.faults, *clause_faults(script, turn.edition)]
    orders = _sort_into_phases(turn, script.orders)
    turn.misread = bool(turn.faults)
    if script.ending == "roll" and pause is None:
        turn.fault(None, 'The dice of this turn are already rolled. End the rest of it with "done".')
    before_pause = [order for phase in orders[:pause] for order in phase]
    after_pause = [order for phase in orders[pause:] for order in phase] if pause else []
    if script.ending == "roll" and after_pause:
        unplayed = 'With "roll" the turn stops after combat, so this and later phases were not played. Send them next.'
        turn.warnings.append(Remark(min(order.line for order in after_pause), unplayed))
    # A draft with nothing after combat may be meant for `roll`, so it owes no placements.
    stops = script.ending == "roll" or (script.ending is None and not after_pause)
    _play(turn, orders, pause if stops else None)

    warnings = script.warnings + turn.warnings
    if turn.faults:
        return Ruling("rejected", progress, _by_line(turn.faults), _by_line(warnings))
    if script.ending is None:
        events = turn.events[told : turn.committed_at]
        return Ruling("draft", progress, [], _by_line(warnings + _forecast(turn)), turn.passed_over, events)

    errors = turn.late_faults
    submission = Submission(tuple(before_pause if stops else script.orders), script.ending, bans)
    if errors:
        # There are no take-backs: the dice stand, and whatever came after combat does not happen.
        submission = Submission(tuple(before_pause), "roll", bans)
        unplayed_lines = {order.line for order in after_pause}
        warnings = [warning for warning in warnings if warning.line not in unplayed_lines]
        turn = _resume(progress, dice, by_log(turn.answers))
        _replay(turn, submission)
    assert turn.phases_played > played
    return Ruling(
        "complete" if turn.is_over else "waiting",
        Progress(
            progress.start,
            position_after(turn),
            (*progress.submissions, submission),
            tuple(turn.rolls),
            tuple(turn.answers),
        ),
        _by_line(errors),
        _by_line(warnings),
        turn.passed_over,
        turn.events[told:],
        turn.rolls[len(progress.rolls) :],
        turn.answers[len(progress.answers) :],
    )


def replay(start: Position, submissions: Sequence[Submission], dice: Dice, decide: Decide) -> Turn:
    """Play accepted submissions again. Raises Diverged if the rules now refuse one."""
    turn = Turn(start, dice, decide)
    for submission in submissions:
        _replay(turn, submission)
    return turn


def position_after(turn: Turn) -> Position:
    """The board as it stands, which after a whole turn is the start of the next."""
    position = turn.position()
    if not turn.is_over or position.winner:
        return position
    powers = list(turn.edition.powers)
    rounds, place = divmod(powers.index(turn.power) + 1, len(powers))
    return replace(position, round=position.round + rounds, power=powers[place])


def _resume(progress: Progress, dice: Dice, decide: Decide) -> Turn:
    turn = replay(progress.start, progress.submissions, ScriptedDice.of(progress.rolls), by_log(progress.answers))
    reported = progress.rolls, progress.position
    if progress.submissions and (tuple(turn.rolls), position_after(turn)) != reported:
        raise Diverged("the turn so far no longer leads to the dice and the board that were reported")
    turn.dice, turn.decide = dice, decide
    return turn


def _replay(turn: Turn, submission: Submission) -> None:
    if turn.is_over:
        raise Diverged("there are orders after the end of the turn")
    turn.begin_submission(submission.guest_bans)
    orders = _sort_into_phases(turn, submission.orders)
    _play(turn, orders, _next_pause(turn) if submission.ending == "roll" else None)
    for fault in turn.faults + turn.late_faults:
        raise Diverged(f"the rules refuse {f'line {fault.line}' if fault.line else 'the orders'}: {fault.message}")


def _next_pause(turn: Turn) -> int | None:
    """How many phases will have been played when `roll` stops."""
    ahead = range(turn.phases_played, len(turn.phases))
    return next((index + 1 for index in ahead if turn.phases[index].pauses), None)


def _sort_into_phases(turn: Turn, orders: Sequence[TurnOrder]) -> list[list[TurnOrder]]:
    by_phase: list[list[TurnOrder]] = [[] for _ in turn.phases]
    for order in orders:
        try:
            by_phase[phase_of(order, turn.phases, turn.phases_played)].append(order)
        except Refusal as refusal:
            turn.fault(order.line, str(refusal))
    return by_phase


def _play(turn: Turn, orders: Sequence[Sequence[TurnOrder]], until: int | None) -> None:
    while turn.phases_played < (until or len(turn.phases)):
        turn.phase.play(turn, orders[turn.phases_played])
        turn.phases_played += 1


def _forecast(turn: Turn) -> list[Remark]:
    """What a draft can say of the lines that come after its first die."""
    if turn.committed_at is None:
        return []
    turn.passed_over.clear()
    still_open = Remark(None, "What comes after combat depends on the dice, so it is still open.")
    prefix = "Were every battle won without loss, this would be refused: "
    return [still_open, *(Remark(fault.line, prefix + fault.message) for fault in turn.late_faults)]


def _by_line(remarks: Sequence[Remark]) -> list[Remark]:
    return sorted(dict.fromkeys(remarks), key=lambda remark: (remark.line is None, remark.line or 0))
