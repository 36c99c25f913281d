"""A choice of place on another power's turn."""

import dataclasses

from adjudicator.rulebook import reacting
from adjudicator.rulebook.mechanism import Action, Effects
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


class PickSpace(Action, frozen=True, eq=False, kw_only=True):
    """The `effects` happen in the one of `places` that the holder's `clause` names, or else in the first."""

    does = "pick-space"

    clause: ClauseName
    places: Places
    effects: Effects

    def act(self, scene: Scene) -> None:
        if spaces := self.places.listed(scene):
            scene = dataclasses.replace(scene, power=scene.holder, space=spaces[0])
            scene.space = reacting.pick_space(scene, self.clause, spaces)
            self.effects.act(scene)
