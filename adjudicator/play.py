"""Taking a turn through its phases. It is always played again from its start, so nothing half done is kept."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from adjudicator.dice import Dice, ScriptedDice
from adjudicator.errors import Diverged, Refusal
from adjudicator.moderation.commands import Refused
from adjudicator.moderation.edits import edit_board
from adjudicator.names import Power
from adjudicator.orders.types import Buy, Repair, Submission, TurnOrder
from adjudicator.phases.bid import BID
from adjudicator.phases.phase import phase_of
from adjudicator.phases.purchase import purchase
from adjudicator.position import Position
from adjudicator.progress import Progress
from adjudicator.questions import Asked, Decide, always_ask, by_log
from adjudicator.turn import Turn

ByPhase = list[list[TurnOrder]]


def new_turn(start: Position, dice: Dice, decide: Decide) -> Turn:
    turn = Turn(start, dice, decide)
    if start.is_bid:
        turn.phases = (BID,)
    elif start.stage:
        turn.phases = start.edition.procedure.stages[start.stage] or turn.phases
    return turn


def sort_into_phases(turn: Turn, orders: Sequence[TurnOrder]) -> ByPhase:
    if turn.start.is_bid:
        return [list(orders)]
    by_phase: ByPhase = [[] for _ in turn.phases]
    for order in orders:
        is_late_purchase = order.line in turn.waived and isinstance(order, Buy | Repair)
        try:
            by_phase[phase_of(order, turn.phases, 0 if is_late_purchase else turn.phases_played)].append(order)
        except Refusal as refusal:
            reason = str(refusal) if turn.is_ordinary else f"The {turn.phase.name} turn takes no such order."
            turn.refuse(order.line, reason)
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
    """Up to the first open question, if one arises. A purchase that came late and was allowed is made first."""
    if turn.waived:
        purchase(
            turn, [each for past in orders[: turn.phases_played] for each in past if isinstance(each, Buy | Repair)]
        )
    try:
        while turn.phases_played < min(until or len(turn.phases), len(turn.phases)):
            turn.phase.play(turn, orders[turn.phases_played])
            turn.phases_played += 1
            if turn.edits_due and turn.phases[turn.phases_played - 1].pauses:
                turn.make_edits()  # judged again, it may never have come to their question
    except Asked as asked:
        turn.stop_at(asked.question)


def play_again(turn: Turn, submission: Submission) -> None:
    """With what the moderator ruled on it. Raises Refused if that cannot be done."""
    if turn.is_over or turn.question:
        raise Diverged("there are orders that the turn was not waiting for")
    turn.begin_submission(submission.guest_bans, submission.notices)
    turn.waived, turn.results = submission.waived, {result.space: result for result in submission.results}
    edits = [(each.question, partial(edit_board, turn, each.edits)) for each in submission.amendments]
    turn.edits_due = [(question, edit) for question, edit in edits if question]
    orders = sort_into_phases(turn, submission.orders)
    play(turn, orders, (submission.phases or roll_stops_at(turn, orders)) if submission.ending == "roll" else None)
    for question, edit in edits:
        if not (question or turn.question or turn.faults or turn.late_faults):
            edit()


def refusal_in(turn: Turn) -> str | None:
    """The first fault of the submission that was played last."""
    for fault in turn.faults + turn.late_faults:
        return f"the rules refuse {f'line {fault.line}' if fault.line else 'the orders'}: {fault.message}"
    return None


def replay(start: Position, submissions: Sequence[Submission], dice: Dice, decide: Decide) -> Turn:
    """Play accepted submissions again. Raises Diverged if the rules now refuse one."""
    turn = new_turn(start, dice, decide)
    for submission in submissions:
        try:
            play_again(turn, submission)
        except Refused as refused:
            raise Diverged(f"a ruling cannot be carried out: {refused.faults[0].message}") from None
        if refusal := refusal_in(turn):
            raise Diverged(refusal)
    return turn


def cut_short(turn: Turn, submission: Submission, phases: int | None) -> Submission:
    """Without the orders that come after so many phases. `turn` stands where the submission began."""
    turn.waived = submission.waived
    kept = {id(order) for phase in sort_into_phases(turn, submission.orders)[:phases] for order in phase}
    orders = tuple(order for order in submission.orders if id(order) in kept)
    return replace(submission, orders=orders, ending="roll", phases=phases)


def progress_of(turn: Turn, submissions: Sequence[Submission]) -> Progress:
    question = turn.question.opened() if turn.question else None
    return Progress(
        turn.start, position_after(turn), tuple(submissions), tuple(turn.rolls), tuple(turn.answers), question
    )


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
    if position.is_bid:
        owed = (power for power in turn.edition.powers if power in position.bids and power != turn.power)
        position = replace(position, bids={power: position.bids[power] for power in owed})
    elif position.agenda:
        position = replace(position, agenda=position.agenda[1:])
    else:
        rounds, power = next_in_order(turn)
        return replace(position, round=position.round + rounds, power=power)
    waiting = [*position.bids, *(call.power for call in position.agenda), *filter(turn.rules.in_the_war, _order(turn))]
    return replace(position, power=waiting[0] if waiting else turn.power)


def _order(turn: Turn) -> list[Power]:
    order_of_play = turn.edition.procedure.order_of_play
    return list(order_of_play(turn) if order_of_play else turn.edition.powers)


def next_in_order(turn: Turn) -> tuple[int, Power]:
    """Whether a new round begins after this turn, as 0 or 1, and whose turn it then is."""
    powers = _order(turn)
    later = powers[powers.index(turn.power) + 1 :] if turn.power in powers else []
    ahead = [*((0, power) for power in later), *((1, power) for power in powers)]
    return next((each for each in ahead if turn.rules.in_the_war(each[1])), (1, turn.power))
