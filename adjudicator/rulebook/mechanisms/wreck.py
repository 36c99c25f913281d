"""Units that are disabled where others would be destroyed."""

from adjudicator.names import Kind
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.scene import Scene


class Wreck(Action, frozen=True, eq=False, kw_only=True):
    """At a battle's end each fallen unit `of` this kind `leaves` a structure, for whoever controls the territory."""

    does = "wreck"

    of: Kind
    leaves: Kind

    def act(self, scene: Scene) -> None:
        turn, space = scene.turn, scene.space
        if not space:
            return
        for piece in scene.side.fallen if scene.side else ():
            if piece.type.name == self.of and not turn.board.is_sea(space):
                muster(turn, turn.control[space] or piece.power, space, {self.leaves: 1})
                scene.note(f"it lies disabled in {space}")
