"""Units lost to nature."""

from adjudicator.events import Disbanded
from adjudicator.pieces import stacks
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units


class Hazard(Action, frozen=True, eq=False, kw_only=True):
    """Each unit of `strikes` that the `victims` have in `places` rolls a die, and is lost on `need` or less."""

    does = "hazard"

    label: str
    places: Places
    strikes: Units
    victims: Powers = Powers("enemies")
    need: int = 1

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        for space in self.places.listed(scene):
            exposed = [
                piece
                for piece in sorted(turn.pieces.get(space, ()), key=lambda piece: piece.type.name)
                if self.victims.includes(scene, piece.power) and self.strikes.includes(scene, piece.type)
            ]
            faces = scene.roll(f"{space}/{self.label}", len(exposed))
            if lost := [piece for piece, face in zip(exposed, faces, strict=False) if face <= self.need]:
                turn.emit(Disbanded(space, stacks(lost), rule=scene.rule.name))
                for piece in lost:
                    turn.remove(piece)
