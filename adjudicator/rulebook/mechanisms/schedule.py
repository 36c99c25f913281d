"""Undertakings that last several rounds: a start, payments, and what each round brings."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from adjudicator.edition import Edition
from adjudicator.marks import Mark
from adjudicator.names import Power
from adjudicator.rulebook.mechanism import Action, Conditional, Effects
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.scene import Scene
from adjudicator.wording import counted


class Stage(Conditional, frozen=True, eq=False, kw_only=True):
    round: int
    onward: bool = False  # and every round after it
    effects: Effects

    def is_in(self, number: int) -> bool:
        return number == self.round or (self.onward and number > self.round)


class Schedule(Action, frozen=True, eq=False, kw_only=True):
    """Once begun, takes an instalment of its `cost` each round and carries out that round's `stages`, or else waits.

    While it lasts the holder is `marked NAME`, with the number of the round to come, and afterwards `NAME over`.
    """

    does = "schedule"

    name: str
    rounds: Annotated[int, Meta(ge=1)] | None = None  # after which it is over
    cost: Ipcs = 0
    stages: tuple[Stage, ...] = ()

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.cost and not self.rounds:
            yield 'a "cost" needs "rounds" to be spread over'

    def hindrance(self, scene: Scene) -> str | None:
        """Why it can neither begin nor go on."""
        return None

    def is_forsaken_by(self, scene: Scene, power: Power) -> bool:
        """Whether an ally may take over what this power began."""
        return False

    def instalment(self, number: int) -> int:
        """They are equal, with the odd IPCs first."""
        share, odd = divmod(self.cost, self.rounds or 1)
        return share + (number <= odd)

    def next_effects(self, scene: Scene) -> list[Effects]:
        """Those of the round to come, if it is under way."""
        marks = scene.turn.marks.find(self.name, scene.holder)[:1]
        return [stage.effects for mark in marks for stage in self.stages if stage.is_in(mark.number)]

    def act(self, scene: Scene) -> None:
        for progress in scene.turn.marks.find(self.name, scene.holder)[:1]:
            ipcs, funds = self.instalment(progress.number), scene.turn.treasury[scene.holder]
            if reason := self.hindrance(scene):
                scene.note(f"it is paused, since {reason}")
            elif ipcs > funds:
                scene.note(f"it is paused, since {scene.holder} has {funds} left of the {counted(ipcs, 'IPC')} due")
            else:
                self._advance(scene, progress, ipcs)

    def _advance(self, scene: Scene, progress: Mark, ipcs: int) -> None:
        turn, number = scene.turn, progress.number
        if ipcs:
            turn.pay(scene.holder, ipcs, scene.rule.id)
        turn.marks.remove([progress])
        turn.marks.add(replace(progress, number=number + 1))
        if self.rounds:
            scene.note(f"round {number} of {self.rounds} is done")
        if number == self.rounds:
            self.finish(scene)
        for stage in self.stages:
            if stage.is_in(number) and stage.holds(scene):
                stage.effects.act(scene)

    def finish(self, scene: Scene) -> None:
        conclude(scene, self.name)


def over(name: str) -> str:
    return f"{name} over"


def conclude(scene: Scene, name: str) -> None:
    """For every power that is at work on it."""
    marks = scene.turn.marks
    marks.remove(marks.find(name))
    marks.add(Mark(over(name), scene.holder))
    scene.turn.renew_rules()
