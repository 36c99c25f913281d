"""Ruling on one submission: the orders of a turn, or the answer to a question."""

from collections.abc import Mapping, Sequence

from adjudicator.advice import vetted
from adjudicator.dice import ContinuedDice, Dice, Roll, ScriptedDice
from adjudicator.errors import Refusal, Remark
from adjudicator.names import Power
from adjudicator.orders.plans import Plans
from adjudicator.orders.reader import Script
from adjudicator.orders.types import Submission
from adjudicator.play import (
    ByPhase,
    cut_short,
    end_of_combat,
    play,
    play_again,
    position_after,
    progress_of,
    replay,
    resume,
    roll_stops_at,
    sort_into_phases,
)
from adjudicator.progress import Progress, Ruling, Status
from adjudicator.questions import Answer, Question, by_log, by_plans, reply
from adjudicator.standing import clause_faults, guest_bans, idle_clauses, notices
from adjudicator.turn import Turn
from adjudicator.wording import counted

__all__ = ["Progress", "Ruling", "Status", "enter_dice", "judge", "position_after", "replay"]

Standing = Mapping[Power, Plans]


def judge(progress: Progress, script: Script, standing: Standing, dice: Dice, waived: tuple[int, ...] = ()) -> Ruling:
    """While a question is open, `standing` must be the orders that were frozen with the attack.

    `waived` are lines that the moderator has allowed. With real dice, only scripted ones are taken.

    Raises Diverged if the turn so far no longer replays as it was reported.
    """
    edition = progress.start.edition
    if winner := progress.start.winner:
        return _rejected(progress, [Remark(None, f"The game is over: the {winner} won.")])
    if script.standing and not (script.orders or script.ending or script.answer):
        # Standing orders may come at any time, whatever the turn still owes.
        faults = [*script.faults, *clause_faults(script, edition)]
        return Ruling("rejected" if faults else "draft", progress, _by_line(faults), _by_line(script.warnings))
    if progress.start.options.get("real-dice") and not isinstance(dice, ScriptedDice):
        dice = ScriptedDice({})
    if progress.question and progress.question.roll:
        return _rejected(progress, [Remark(None, f"The turn waits for dice. {progress.question.text}")])
    if progress.question:
        return _judge_answer(progress, script, standing, dice)
    ruling = _judge_orders(progress, script, standing, dice, waived)
    if ruling.status == "rejected" and not waived:
        ruling.errors[:] = vetted(
            ruling.errors, script, edition, lambda draft: _judge_orders(progress, draft, standing, dice).errors
        )
    return ruling


def check_faces(progress: Progress, faces: Sequence[int]) -> Roll:
    """The roll that the turn waits for, with these faces. Raises Refusal."""
    wanted = progress.question and progress.question.roll
    if not wanted:
        raise Refusal("The turn is not waiting for real dice.")
    if len(faces) != wanted.number:
        raise Refusal(f'The roll "{wanted.label}" has {counted(wanted.number, "die", "dice")}, not {len(faces)}.')
    if not all(1 <= face <= wanted.sides for face in faces):
        raise Refusal(f"These dice show 1 to {wanted.sides}.")
    return Roll(wanted.label, tuple(faces), wanted.sides)


def enter_dice(progress: Progress, faces: Sequence[int], standing: Standing) -> Ruling:
    """Go on with the real dice that the turn waits for. `standing` is as it was frozen with the attack."""
    try:
        roll = check_faces(progress, faces)
    except Refusal as refusal:
        return _rejected(progress, [Remark(None, str(refusal))])
    return _go_on(progress, resume(progress), progress.answers, standing, ScriptedDice.of((*progress.rolls, roll)))


def _begin(
    progress: Progress, script: Script, standing: Standing, waived: tuple[int, ...], *, rehearsal: bool
) -> tuple[Turn, ByPhase]:
    turn = resume(progress)
    turn.begin_submission(guest_bans(standing, turn.edition), notices(standing, turn.edition), rehearsal=rehearsal)
    turn.waived = waived
    turn.faults += [*script.faults, *clause_faults(script, turn.edition)]
    turn.warnings += idle_clauses(script.orders, progress.start, [turn.power])
    orders = sort_into_phases(turn, script.orders)
    turn.misread = bool(turn.faults)
    return turn, orders


def _judge_orders(
    progress: Progress, script: Script, standing: Standing, dice: Dice, waived: tuple[int, ...] = ()
) -> Ruling:
    turn, orders = _begin(progress, script, standing, waived, rehearsal=script.ending is None)
    told, combat = len(turn.events), end_of_combat(turn)
    after_combat = [order for phase in orders[combat:] for order in phase] if combat else []
    until = None
    if script.ending == "roll":
        until = roll_stops_at(turn, orders)
        if progress.start.is_bid:
            turn.fault(None, 'A bid has no dice. End it with "done".')
        elif not turn.is_ordinary:
            turn.fault(None, 'This turn has no battles. End it with "done".')
        elif until is None:
            turn.fault(None, 'The dice of this turn are already rolled. End the rest of it with "done".')
        if after_combat:
            unplayed = 'With "roll" the turn stops after combat, so this and later phases were not played.'
            turn.warnings.append(Remark(min(order.line for order in after_combat), unplayed + " Send them next."))
    elif script.ending is None and not after_combat:
        until = combat  # such a draft may be meant for `roll`, so it owes no placements

    ahead = list(zip(turn.phases, orders, strict=True))[turn.phases_played :]
    may_roll_early = turn.edition.rulebook and combat  # a rule that is written as data may roll at any moment
    if script.ending and (may_roll_early or any(phase.rolls_first and its for phase, its in ahead)):
        # Such dice come before the purchases and combat moves, which must be checked before any die.
        trial, _ = _begin(progress, script, standing, waived, rehearsal=True)
        play(trial, orders, until or combat)
        if trial.faults:
            return _rejected(progress, trial.faults, script.warnings + trial.warnings)

    turn.dice, turn.decide = dice, by_plans(standing)
    play(turn, orders, until)
    warnings = script.warnings + turn.warnings
    if turn.faults:
        return _rejected(progress, turn.faults, warnings)
    if script.ending is None:
        events = turn.events[told : turn.committed_at]
        return Ruling("draft", progress, [], _by_line(warnings + _forecast(turn)), turn.passed_over, events)
    played = {id(order) for phase in orders[:until] for order in phase}
    kept = tuple(each for each in script.orders if id(each) in played)
    submission = Submission(kept, script.ending, turn.guest_bans, waived=waived, notices=turn.notices)
    return _accepted(progress, progress.submissions, submission, turn, told, warnings)


def _judge_answer(progress: Progress, script: Script, standing: Standing, dice: Dice) -> Ruling:
    stopped = resume(progress)
    assert isinstance(stopped.question, Question)
    if faults := [*script.faults, *clause_faults(script, stopped.edition)]:
        return _rejected(progress, faults, script.warnings)
    try:
        answer = reply(stopped.question, script.answer, stopped.plans, standing)
    except Refusal as refusal:
        return _rejected(progress, [Remark(script.answer_line, str(refusal))], script.warnings)
    return _go_on(progress, stopped, (*progress.answers, answer), standing, dice)


def _go_on(progress: Progress, stopped: Turn, answers: Sequence[Answer], standing: Standing, dice: Dice) -> Ruling:
    *earlier, submission = progress.submissions
    decide = by_log(answers, by_plans(standing, answers))
    turn = replay(progress.start, earlier, ContinuedDice(progress.rolls, dice), decide)
    play_again(turn, submission)
    warnings = [warning for warning in turn.warnings if warning not in stopped.warnings]
    return _accepted(progress, earlier, submission, turn, len(stopped.events), warnings)


def _accepted(
    before: Progress,
    earlier: Sequence[Submission],
    submission: Submission,
    turn: Turn,
    told: int,
    warnings: Sequence[Remark],
) -> Ruling:
    errors = turn.late_faults
    if errors:
        # There are no take-backs: the dice stand, and whatever came after them does not happen.
        stands = turn.last_pause_before_fault
        dice, decide = ContinuedDice(turn.rolls, turn.dice), by_log(turn.answers)
        turn = replay(before.start, earlier, dice, decide)
        whole, submission = submission, cut_short(turn, submission, stands)
        undone = {order.line for order in whole.orders if order not in submission.orders}
        warnings = [warning for warning in warnings if warning.line not in undone]
        play_again(turn, submission)
    progress = progress_of(turn, (*earlier, submission))
    return Ruling(
        "complete" if turn.is_over else "waiting",
        progress,
        _by_line(errors),
        _by_line(warnings),
        turn.passed_over,
        turn.events[told:],
        turn.rolls[len(before.rolls) :],
        turn.answers[len(before.answers) :],
        resumed=before.question is not None,
    )


def _rejected(progress: Progress, faults: Sequence[Remark], warnings: Sequence[Remark] = ()) -> Ruling:
    return Ruling("rejected", progress, _by_line(faults), _by_line(warnings))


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
