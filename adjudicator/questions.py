"""Decisions inside a battle. Each has a stable id, and every answer is logged."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from adjudicator.errors import Diverged, Refusal
from adjudicator.names import Power, Role, Space
from adjudicator.orders.plans import Plan, Plans, Retreat
from adjudicator.wording import counted

Choice = tuple[str, ...]
QuestionId = tuple[Space, int, str, Power]
AIMED = ", aim "  # in the name of a step whose victims the firer picks


class _Identified(Struct, frozen=True):
    space: Space
    round: int
    step: str
    power: Power

    @property
    def id(self) -> QuestionId:
        return self.space, self.round, self.step, self.power


class WantedRoll(Struct, frozen=True):
    """Real dice that a turn waits for."""

    label: str
    number: int
    sides: int
    rolled: int  # how many the label has had
    phases: int  # how many the turn has begun


class OpenQuestion(_Identified, frozen=True, omit_defaults=True):
    """A question that a turn has stopped at. Its text gives away no plan."""

    text: str
    roll: WantedRoll | None = None  # if it is for the moderator, who enters real dice


class Answer(_Identified, frozen=True):
    choice: Choice
    by: Literal["plan", "default", "answer"]


@dataclass(frozen=True, kw_only=True)
class Dilemma:
    """What there is to decide, and how the clauses of a plan decide it."""

    clauses: tuple[str, ...]  # the fields of a plan that bear on it
    follow: Callable[[Plan], Choice]  # what a plan chooses; an empty plan gives the default
    allows: Callable[[Choice], bool]
    wording: Callable[[], str]  # for a player who is asked
    answered: Callable[[Plan], Choice] | None = None  # where an answer is read more strictly than a plan
    can_fight_on: bool = False  # whether `fight` is an answer
    by_plan_only: bool = False  # it is never asked, but logged, since the record of an open turn has no plans


@dataclass(frozen=True)
class Question:
    """Put only where there is a real choice."""

    space: Space
    round: int
    step: str
    power: Power
    role: Role
    dilemma: Dilemma

    @property
    def id(self) -> QuestionId:
        return self.space, self.round, self.step, self.power

    def plan(self, attack: Plans, standing: Mapping[Power, Plans]) -> Plan:
        return (attack if self.role == "attacker" else standing.get(self.power, Plans())).at(self.space)

    def opened(self) -> OpenQuestion:
        when = f", round {self.round}" if self.round else ""
        return OpenQuestion(*self.id, f"{self.space}{when}: {self.dilemma.wording()}")


@dataclass(frozen=True)
class CallForDice:
    """Stops a turn as a question does."""

    roll: WantedRoll
    power: Power  # to play

    @property
    def id(self) -> QuestionId:
        return Space(self.roll.label.partition("/")[0]), self.roll.rolled, self.roll.label, self.power

    def opened(self) -> OpenQuestion:
        dice = counted(self.roll.number, "die", "dice") + f" of {self.roll.sides} sides" * (self.roll.sides != 6)
        return OpenQuestion(*self.id, f'The moderator is to roll {dice} for "{self.roll.label}".', self.roll)


class Asked(Exception):
    """The turn stops here until a player answers, or real dice are entered."""

    def __init__(self, question: Question | CallForDice) -> None:
        self.question = question


# Given a question, and the attacker's plans for this turn.
Decide = Callable[[Question, Plans], Answer]


def always_ask(question: Question, attack: Plans) -> Answer:
    raise Asked(question)


def by_plans(standing: Mapping[Power, Plans], log: Iterable[Answer] = (), *, may_ask: bool = True) -> Decide:
    """Answer from the attacker's plans or the defender's standing orders, and else by default."""
    asked = {(answer.space, answer.power) for answer in log if answer.by == "answer"}

    def decide(question: Question, attack: Plans) -> Answer:
        plan, dilemma = question.plan(attack, standing), question.dilemma
        wants_asking = plan.ask == "always" or (plan.ask == "once" and (question.space, question.power) not in asked)
        if may_ask and wants_asking and not dilemma.by_plan_only:
            raise Asked(question)
        planned = not plan.by_name().keys().isdisjoint(dilemma.clauses)
        return Answer(*question.id, dilemma.follow(plan), "plan" if planned else "default")

    return decide


def by_log(answers: Iterable[Answer], otherwise: Decide | None = None) -> Decide:
    """Answer as was logged, which must still be lawful."""
    log = {answer.id: answer for answer in answers}

    def decide(question: Question, attack: Plans) -> Answer:
        about = f"{question.power}'s choice in {question.space} (round {question.round}, {question.step})"
        if question.id not in log:
            if otherwise:
                return otherwise(question, attack)
            raise Diverged(f"{about} is not in the log")
        if not question.dilemma.allows(log[question.id].choice):
            raise Diverged(f"{about} is not a lawful one")
        return log[question.id]

    return decide


def reply(question: Question, written: Plan | None, attack: Plans, standing: Mapping[Power, Plans]) -> Answer:
    """A player's answer. An empty one leaves it to their plan, or the default. Raises Refusal."""
    dilemma = question.dilemma
    if written == Plan():
        choice = dilemma.follow(question.plan(attack, standing))
    elif (written == Plan(retreat=Retreat(())) and dilemma.can_fight_on) or (
        written and written.by_name().keys() <= set(dilemma.clauses)
    ):
        choice = (dilemma.answered or dilemma.follow)(written)
    else:
        raise Refusal(f"This does not answer the question. {question.opened().text}")
    return Answer(*question.id, choice, "answer")
