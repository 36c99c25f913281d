"""A choice of place on another power's turn."""

import dataclasses
from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook import reacting
from adjudicator.rulebook.mechanism import Action, Effects
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


class PickSpace(Action, frozen=True, eq=False, kw_only=True):
    """The `effects` happen in the one of `places` that the holder's `clause` names, or else in the first."""

    does = "pick-space"

    clause: str
    places: Places
    effects: Effects

    def faults(self, edition: Edition) -> Iterator[str]:
        yield from reacting.clause_faults(edition, self.clause)

    def act(self, scene: Scene) -> None:
        if spaces := self.places.listed(scene):
            scene = dataclasses.replace(scene, power=scene.holder, space=spaces[0])
            scene.space = reacting.pick_space(scene, self.clause, spaces)
            self.effects.act(scene)
