"""Declaring war."""

from adjudicator.errors import Refusal
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.keep_peace import check_may_attack, why_no_war
from adjudicator.rulebook.politics.handover import units_of
from adjudicator.rulebook.politics.stances import opponents, set_stance
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.wording import sentence


class DeclareWar(Action, frozen=True, eq=False, kw_only=True):
    """The power to play goes to war with the one that its order names, unless a `keep-peace` forbids it."""

    does = "declare-war"
    blanks = ("power",)

    here: bool = False  # only for this turn and in the order's space, which needs no war and starts none

    def could_act(self, scene: Scene) -> bool:
        turn, other = scene.turn, scene.other
        if other is None or other in turn.foes or other == turn.power:
            return False
        if self.here:
            return not scene.space or _has_a_target(turn, other, scene.space)
        return other in opponents(turn, turn.power) and not why_no_war(turn, other)

    def act(self, scene: Scene) -> None:
        if self.here:
            _strike(scene)
            return
        turn, other = scene.turn, scene.other
        if other is None or other in turn.allies:
            raise Refusal("War is declared on a power of the other side.")
        if turn.rules.side(other) == NEUTRAL:
            land = turn.board.capitals.get(other, "SPACE")
            raise Refusal(f'{other} is neutral. It goes to war if you "invade {land}" and attack it.')
        if not turn.rules.in_the_war(other):
            raise Refusal(f"{other} has left the game.")
        if other in turn.foes:
            turn.warn(f"{turn.power} is already at war with {other}.")
            return
        check_may_attack(turn, other)
        set_stance(scene, turn.power, [other], "war")


def _has_a_target(turn: Turn, victim: Power, space: Space) -> bool:
    return bool(units_of(turn, victim, space)) or (turn.control[space] == victim and victim not in turn.allies)


def _strike(scene: Scene) -> None:
    turn, space, victim = scene.turn, scene.space, scene.other
    if not (space and victim) or victim == turn.power:
        raise Refusal("Name another power, and the space in which to attack it.")
    if not _has_a_target(turn, victim, space):
        raise Refusal(sentence(f"{victim} has nothing to attack in {space}"))
    turn.local_foes[space] = turn.local_foes.get(space, turn.foes) | {victim}
    scene.note(f"{turn.power} may attack {victim} in {space} without a war")
