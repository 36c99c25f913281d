"""Carrying out actions elsewhere, or for somebody else."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Action, Effects
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.reacting import pick_space
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class Each(Action, frozen=True, eq=False, kw_only=True):
    """Carries out its effects in each `of` some places, or as if each of some `powers` held the rule."""

    does = "each"

    of: Places | None = None
    nearest: Places | None = None  # only in the place that is nearest to these
    clause: ClauseName | None = None  # only in the place that this clause of the holder's names, or else the first
    for_holder: bool = False  # as if whoever controls the place held the rule. Nobody's land is passed over
    powers: Powers | None = None  # as far as they are in the war
    effects: Effects

    def faults(self, edition: Edition) -> Iterator[str]:
        if (self.of is None) == (self.powers is None):
            yield 'an "each" has either "of" or "powers"'

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        for power in filter(turn.rules.in_the_war, self.powers.listed(scene) if self.powers else ()):
            self.effects.act(replace(scene, holder=power, power=power))
        places = self.of.listed(scene) if self.of else []
        spaces = [space for space in places if turn.control[space] or not self.for_holder]
        if goals := self.nearest and self.nearest.listed(scene):
            spaces.sort(key=lambda space: min(turn.board.distance(goal, space, "air") for goal in goals))
        if self.clause and spaces:
            spaces = [pick_space(replace(scene, power=scene.holder, space=spaces[0]), self.clause, spaces)]
        for space in spaces[: 1 if self.nearest else None]:
            holder = turn.control[space] if self.for_holder else None
            self.effects.act(replace(scene, space=space, holder=holder or scene.holder, power=holder or scene.power))
