"""Decisions inside a battle. Each has a stable id, and every answer is logged."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from adjudicator.errors import Diverged
from adjudicator.names import Power, Role, Space
from adjudicator.orders.plans import Plan, Plans

Choice = tuple[str, ...]
QuestionId = tuple[Space, int, str, Power]


@dataclass(frozen=True, kw_only=True)
class Question:
    """Asked only where there is a real choice."""

    space: Space
    round: int
    step: str
    power: Power
    role: Role
    clauses: tuple[str, ...]  # the fields of a plan that bear on it
    follow: Callable[[Plan], Choice]  # what a plan chooses; an empty plan gives the default
    allows: Callable[[Choice], bool]

    @property
    def id(self) -> QuestionId:
        return self.space, self.round, self.step, self.power


class Answer(Struct, frozen=True):
    space: Space
    round: int
    step: str
    power: Power
    choice: Choice
    by: Literal["plan", "default"]

    @property
    def id(self) -> QuestionId:
        return self.space, self.round, self.step, self.power


# Given a question, and the attacker's plans for this turn.
Decide = Callable[[Question, Plans], Answer]


def by_plans(standing: Mapping[Power, Plans]) -> Decide:
    """Answer from the attacker's plans or the defender's standing orders, and else by default."""

    def decide(question: Question, attack: Plans) -> Answer:
        plans = attack if question.role == "attacker" else standing.get(question.power, Plans())
        plan = plans.at(question.space)
        planned = any(clause in plan.clauses() for clause in question.clauses)
        return Answer(*question.id, question.follow(plan), "plan" if planned else "default")

    return decide


def by_log(answers: Iterable[Answer]) -> Decide:
    """Answer as was logged, which must still be lawful."""
    log = {answer.id: answer for answer in answers}

    def decide(question: Question, attack: Plans) -> Answer:
        about = f"{question.power}'s choice in {question.space} (round {question.round}, {question.step})"
        if question.id not in log:
            raise Diverged(f"{about} is not in the log")
        if not question.allows(log[question.id].choice):
            raise Diverged(f"{about} is not a lawful one")
        return log[question.id]

    return decide
