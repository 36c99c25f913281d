"""Carrying out actions elsewhere, or for somebody else."""

from dataclasses import replace

from adjudicator.rulebook.mechanism import Action, Effects
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class Each(Action, frozen=True, eq=False, kw_only=True):
    """Carries out its effects in each `of` these places, or only in the one `nearest` to some others."""

    does = "each"

    of: Places
    nearest: Places | None = None
    for_holder: bool = False  # as if whoever controls the place held the rule. Nobody's land is passed over
    effects: Effects

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        spaces = [space for space in self.of.listed(scene) if turn.control[space] or not self.for_holder]
        if goals := self.nearest and self.nearest.listed(scene):
            spaces.sort(key=lambda space: min(turn.board.distance(goal, space, "air") for goal in goals))
        for space in spaces[: 1 if self.nearest else None]:
            holder = turn.control[space] if self.for_holder else None
            self.effects.act(replace(scene, space=space, holder=holder or scene.holder, power=holder or scene.power))


class OnBehalf(Action, frozen=True, eq=False, kw_only=True):
    """Carries out its effects as if each `of` these powers held the rule."""

    does = "on-behalf"

    of: Powers
    effects: Effects

    def act(self, scene: Scene) -> None:
        for power in filter(scene.turn.rules.in_the_war, self.of.listed(scene)):
            self.effects.act(replace(scene, holder=power, power=power))
