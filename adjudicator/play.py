"""Taking a turn through its phases. It is always played again from its start, so nothing half done is kept."""

from collections.abc import Sequence

from msgspec.structs import replace

from adjudicator.dice import Dice, ScriptedDice
from adjudicator.errors import Diverged, Refusal
from adjudicator.orders.types import Submission, TurnOrder
from adjudicator.phases.phase import phase_of
from adjudicator.position import Position
from adjudicator.progress import Progress
from adjudicator.questions import Asked, Decide, always_ask, by_log
from adjudicator.turn import Turn

ByPhase = list[list[TurnOrder]]


def sort_into_phases(turn: Turn, orders: Sequence[TurnOrder]) -> ByPhase:
    by_phase: ByPhase = [[] for _ in turn.phases]
    for order in orders:
        try:
            by_phase[phase_of(order, turn.phases, turn.phases_played)].append(order)
        except Refusal as refusal:
            turn.fault(order.line, str(refusal))
    return by_phase


def end_of_combat(turn: Turn) -> int | None:
    """How many phases will have been played once the battles are fought. None if they have been."""
    ahead = range(turn.phases_played, len(turn.phases))
    return next((index + 1 for index in ahead if turn.phases[index].pauses), None)


def roll_stops_at(turn: Turn, orders: ByPhase) -> int | None:
    ordered = [index for index, phase in enumerate(orders) if phase]
    if len(ordered) == 1 and turn.phases[ordered[0]].rolls_first:
        return ordered[0] + 1
    return end_of_combat(turn)


def play(turn: Turn, orders: ByPhase, until: int | None = None) -> None:
    """Up to the first open question, if one arises."""
    try:
        while turn.phases_played < (until or len(turn.phases)):
            turn.phase.play(turn, orders[turn.phases_played])
            turn.phases_played += 1
    except Asked as asked:
        turn.stop_at(asked.question)


def play_again(turn: Turn, submission: Submission) -> None:
    if turn.is_over or turn.question:
        raise Diverged("there are orders that the turn was not waiting for")
    turn.begin_submission(submission.guest_bans)
    orders = sort_into_phases(turn, submission.orders)
    play(turn, orders, (submission.phases or roll_stops_at(turn, orders)) if submission.ending == "roll" else None)


def replay(start: Position, submissions: Sequence[Submission], dice: Dice, decide: Decide) -> Turn:
    """Play accepted submissions again. Raises Diverged if the rules now refuse one."""
    turn = Turn(start, dice, decide)
    for submission in submissions:
        play_again(turn, submission)
        for fault in turn.faults + turn.late_faults:
            raise Diverged(f"the rules refuse {f'line {fault.line}' if fault.line else 'the orders'}: {fault.message}")
    return turn


def resume(progress: Progress) -> Turn:
    """The turn where it stands. Raises Diverged unless that is as it was reported."""
    decide = by_log(progress.answers, always_ask if progress.question else None)
    turn = replay(progress.start, progress.submissions, ScriptedDice.of(progress.rolls), decide)
    reported = progress.rolls, progress.position, progress.question and progress.question.id
    if (
        progress.submissions
        and (tuple(turn.rolls), position_after(turn), turn.question and turn.question.id) != reported
    ):
        raise Diverged("the turn so far no longer leads to the dice and the board that were reported")
    return turn


def position_after(turn: Turn) -> Position:
    """The board as it stands, which after a whole turn is the start of the next."""
    position = turn.position()
    if not turn.is_over or position.winner:
        return position
    powers = list(turn.edition.powers)
    ahead = (divmod(powers.index(turn.power) + step, len(powers)) for step in range(1, len(powers) + 1))
    rounds, place = next((rounds, place) for rounds, place in ahead if turn.rules.in_the_war(powers[place]))
    return replace(position, round=position.round + rounds, power=powers[place])
