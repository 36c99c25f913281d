"""Judging one turn again, with the orders that it had."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from adjudicator.dice import Dice
from adjudicator.events import BattleEnded
from adjudicator.moderation.commands import Refused
from adjudicator.names import Space
from adjudicator.orders.plans import Plans
from adjudicator.orders.types import Submission
from adjudicator.play import new_turn, play_again, refusal_in
from adjudicator.position import Position
from adjudicator.questions import Answer, Asked, Decide, OpenQuestion, Question
from adjudicator.turn import Turn


@dataclass
class Retrial:
    turn: Turn
    submissions: list[Submission] = field(default_factory=list)  # those that were played
    battles: dict[Space, int] = field(default_factory=dict)  # which of them fought each battle to its end
    failure: str | None = None  # why the orders no longer hold


def where_lawful(answers: Iterable[Answer], otherwise: Decide) -> Decide:
    log = {answer.id: answer for answer in answers}

    def decide(question: Question, attack: Plans) -> Answer:
        answer = log.get(question.id)
        return answer if answer and question.dilemma.allows(answer.choice) else otherwise(question, attack)

    return decide


def as_before(power: str, answers: Iterable[Answer], pending: OpenQuestion | None, otherwise: Decide) -> Decide:
    """Logged answers stand where they still fit. The attacker's plan is among its orders, and is followed afresh."""
    logged = where_lawful((each for each in answers if each.power != power or each.by == "answer"), otherwise)

    def decide(question: Question, attack: Plans) -> Answer:
        if pending and question.id == pending.id:
            raise Asked(question)
        return logged(question, attack)

    return decide


def retry(start: Position, submissions: Sequence[Submission], dice: Dice, decide: Decide) -> Retrial:
    """Raises Refused if a ruling that was made on the turn cannot be carried out."""
    trial = Retrial(new_turn(start, dice, decide))
    turn = trial.turn
    for index, submission in enumerate(submissions):
        play_again(turn, submission)
        for event in turn.events:
            if isinstance(event, BattleEnded) and event.outcome != "raided":
                trial.battles.setdefault(event.space, index)
        trial.failure = refusal_in(turn)
        trial.submissions.append(_without_rulings_ahead(submission, turn) if turn.question else submission)
        if trial.failure or turn.question:
            break
    return trial


def retry_or_fail(start: Position, submissions: Sequence[Submission], dice: Dice, decide: Decide) -> Retrial:
    given: list[Answer] = []

    def logging(question: Question, attack: Plans) -> Answer:
        given.append(decide(question, attack))
        return given[-1]

    try:
        return retry(start, submissions, dice, logging)
    except Refused as refused:
        turn = new_turn(start, dice, decide)
        turn.answers = given
        return Retrial(turn, failure=f"an earlier ruling on it cannot be carried out: {refused.faults[0].message}")


def _without_rulings_ahead(submission: Submission, turn: Turn) -> Submission:
    """What a turn that has stopped has not come to was ruled on another course of events."""
    ahead = {question for question, _ in turn.edits_due} | {None}
    return replace(
        submission,
        results=tuple(result for result in submission.results if result.space not in turn.results),
        amendments=tuple(each for each in submission.amendments if each.question not in ahead),
    )
