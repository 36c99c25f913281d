"""Ships that are rebuilt for a fee, and then hired."""

from adjudicator.errors import Refusal
from adjudicator.names import Kind
from adjudicator.phases.purchase import funds
from adjudicator.pieces import bare
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.wording import counted, sentence


class Rebuild(Action, frozen=True, eq=False, kw_only=True):
    """One empty unit of the kind that the order names, which must be among the `hulls`, `becomes` another."""

    does = "rebuild"
    blanks = ("unit", "space")

    hulls: Units
    becomes: Kind
    cost: int = 0

    def act(self, scene: Scene) -> None:
        turn, space, kind = scene.turn, scene.space, scene.terms.unit
        assert space
        hull = next((piece for piece in turn.mine(space) if piece.type.name == kind and not piece.cargo), None)
        if not hull:
            raise Refusal(sentence(f"{turn.power} has no empty {kind} in {space}"))
        if not self.hulls.includes(scene, hull.type):
            raise Refusal(f"Only a {self.hulls} can become a {self.becomes}.")
        if self.cost > turn.treasury[turn.power]:
            turn.object(Refusal(f"That costs {counted(self.cost, 'IPC')} and {funds(turn)}."))
        turn.pay(turn.power, self.cost, scene.rule.id)
        turn.remove(hull)
        muster(turn, turn.power, space, {self.becomes: 1})
        scene.note(f"{turn.power}'s {kind} in {space} became a {self.becomes}", gone=bare([hull]))
