"""Declaring war."""

from adjudicator.errors import Refusal
from adjudicator.names import NEUTRAL
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.keep_peace import check_may_attack
from adjudicator.rulebook.politics.stances import set_stance
from adjudicator.rulebook.scene import Scene


class DeclareWar(Action, frozen=True, eq=False, kw_only=True):
    """The power to play goes to war with the one that its order names, unless a `keep-peace` forbids it."""

    does = "declare-war"

    def act(self, scene: Scene) -> None:
        turn, other = scene.turn, scene.other
        if other is None or other in turn.allies:
            raise Refusal("War is declared on a power of the other side.")
        if turn.rules.side(other) == NEUTRAL:
            capital = turn.board.capitals.get(other)
            raise Refusal(f"{other} is neutral, and goes to war when it is invaded.", capital and f"invade {capital}")
        if not turn.rules.in_the_war(other):
            raise Refusal(f"{other} has left the game.")
        if other in turn.foes:
            turn.warn(f"{turn.power} is already at war with {other}.")
            return
        check_may_attack(turn, other)
        set_stance(scene, turn.power, [other], "war")
