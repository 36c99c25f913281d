"""Guards who turn on their prisoners."""

from adjudicator.battle.battle import Battle
from adjudicator.events import Disbanded
from adjudicator.pieces import Piece, stacks
from adjudicator.rulebook.consent import consents
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers, Units


class Liquidate(Action, frozen=True, eq=False, kw_only=True):
    """If its owner's `clause` says so, each of a side's `guards` in a battle rolls its defence at `victims` there."""

    does = "liquidate"

    guards: Units
    by: Powers = Powers("anyone")  # whose guards may
    victims: Units
    clause: ClauseName
    label: str

    def act(self, scene: Scene) -> None:
        if not (scene.battle and scene.side):
            return
        guards = [piece for piece in scene.side.pieces if self.guards.covers(piece.type)]
        for power in dict.fromkeys(piece.power for piece in guards if self.by.includes(scene, piece.power)):
            self._fire(scene, scene.battle, [piece for piece in guards if piece.power == power])

    def _fire(self, scene: Scene, battle: Battle, guards: list[Piece]) -> None:
        turn = scene.turn
        victims = [piece for piece in turn.pieces[battle.space] if self.victims.covers(piece.type)]
        question = "Your guards may turn on their prisoners."
        if victims and consents(battle, guards[0].power, self.clause, question, by_default=False):
            faces = scene.roll(f"{battle.space}/{battle.round}/{self.label}", len(guards))
            if lost := victims[: sum(face <= guard.type.defence for guard, face in zip(guards, faces, strict=False))]:
                turn.emit(Disbanded(battle.space, stacks(lost), rule=scene.rule.name))
                for piece in lost:
                    turn.remove(piece)
