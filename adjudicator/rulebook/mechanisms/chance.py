"""Leaving what happens to a die."""

from msgspec import Struct

from adjudicator.rulebook.mechanism import Action, Effects
from adjudicator.rulebook.scene import Scene


class Outcome(Struct, frozen=True, forbid_unknown_fields=True):
    on: tuple[int, ...]
    effects: Effects


class Chance(Action, frozen=True, eq=False, kw_only=True):
    """Rolls one die, and carries out the outcomes that list its face."""

    does = "chance"

    label: str
    sides: int = 6
    outcomes: tuple[Outcome, ...]
    in_vain: str = ""  # for the report, if it would be told of nothing but the die

    def act(self, scene: Scene) -> None:
        label = f"{scene.space}/{self.label}" if scene.space else self.label
        for face in scene.roll(label, sides=self.sides):
            told = len(scene.turn.events)
            for outcome in self.outcomes:
                if face in outcome.on:
                    outcome.effects.act(scene)
            if self.in_vain and len(scene.turn.events) == told:
                scene.note(self.in_vain)
