"""Works that do not outlast their owner."""

from adjudicator.events import Disbanded
from adjudicator.pieces import stacks
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units


class Raze(Action, frozen=True, eq=False, kw_only=True):
    """Every unit of `razes` in this space is removed, whoever owns it."""

    does = "raze"

    razes: Units

    def act(self, scene: Scene) -> None:
        turn, space = scene.turn, scene.space
        if space and (pieces := [piece for piece in turn.pieces[space] if self.razes.includes(scene, piece.type)]):
            turn.emit(Disbanded(space, stacks(pieces), rule="razed"))
            for piece in pieces:
                turn.remove(piece)
