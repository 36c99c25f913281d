"""Units that are built for an ally."""

from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers


class Cede(Action, frozen=True, eq=False, kw_only=True):
    """At the moment `placed`, the new unit comes onto the board as the first of these powers' instead."""

    does = "cede"

    to: Powers

    def act(self, scene: Scene) -> None:
        for power in self.to.listed(scene)[:1]:
            if scene.piece and self.at == "placed":
                scene.turn.give(scene.piece, power)
                scene.note(f"the new {scene.piece.type.name} in {scene.space} is for {power}")
