"""Guards who turn on their prisoners."""

from adjudicator.events import Disbanded
from adjudicator.pieces import stacks
from adjudicator.rulebook.consent import consents
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units


class Liquidate(Action, frozen=True, eq=False, kw_only=True):
    """If the holder's `clause` says so, each of its `guards` in a battle rolls its defence at its `victims` there."""

    does = "liquidate"

    guards: Units
    victims: Units
    clause: ClauseName
    label: str

    def act(self, scene: Scene) -> None:
        turn, battle, side = scene.turn, scene.battle, scene.side
        if not (battle and side):
            return
        victims = [piece for piece in turn.pieces[battle.space] if self.victims.covers(piece.type)]
        guards = [piece for piece in side.pieces if piece.power == scene.holder and self.guards.covers(piece.type)]
        question = "Your guards may turn on their prisoners."
        if victims and guards and consents(battle, scene.holder, self.clause, question, by_default=False):
            faces = scene.roll(f"{battle.space}/{battle.round}/{self.label}", len(guards))
            if lost := victims[: sum(face <= guard.type.defence for guard, face in zip(guards, faces, strict=False))]:
                turn.emit(Disbanded(battle.space, stacks(lost), rule=scene.rule.name))
                for piece in lost:
                    turn.remove(piece)
