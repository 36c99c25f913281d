"""Attacking without a war."""

from adjudicator.errors import Refusal
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.politics.handover import units_of
from adjudicator.rulebook.scene import Scene
from adjudicator.wording import sentence


class Incursion(Action, frozen=True, eq=False, kw_only=True):
    """For this turn, and in this space alone, the power to play treats the one that its order names as an enemy."""

    does = "incursion"

    def act(self, scene: Scene) -> None:
        turn, space, victim = scene.turn, scene.space, scene.other
        if not (space and victim) or victim == turn.power:
            raise Refusal("Name another power, and the space in which to attack it.")
        if not (units_of(turn, victim, space) or (turn.control[space] == victim and victim not in turn.allies)):
            raise Refusal(sentence(f"{victim} has nothing to attack in {space}"))
        turn.local_foes[space] = turn.local_foes.get(space, turn.foes) | {victim}
        scene.note(f"{turn.power} may attack {victim} in {space} without a war")
