"""A limit on how many units of a kind may stand together."""

from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.wording import sentence


class Crowding(Action, frozen=True, eq=False, kw_only=True):
    """After a phase of movement, refuses the moves that bring more than the `most` units `of` a kind into one space."""

    does = "crowding"

    of: Units
    most: int
    within: Places = Places("anywhere")

    def act(self, scene: Scene) -> None:
        turn, crowds = scene.turn, dict[Space, list[Piece]]()
        for piece in (unit for each in turn.all_mine() for unit in (each, *each.cargo)):
            if self.of.includes(scene, piece.type) and self.within.includes(scene, piece.space):
                crowds.setdefault((piece.ship and piece.bound_for) or piece.space, []).append(piece)
        for space, crowd in crowds.items():
            if len(crowd) > self.most and (lines := [p.line for p in crowd if p.line and turn.just_moved(p)]):
                rule = f"{scene.rule.name}: at most {self.most} may be in one space"
                turn.fault(max(lines), sentence(f"{rule}, and this makes {len(crowd)} in {space}"))
