"""Violating a neutral."""

from adjudicator.capture import hand_over
from adjudicator.errors import Refusal
from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.keep_peace import check_may_attack, why_no_war
from adjudicator.rulebook.politics.handover import convert, units_of
from adjudicator.rulebook.politics.neutrals import bring_in, named_neutral, neutral_at, patron_against
from adjudicator.rulebook.politics.reach import within_reach
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn


class Invasions(dict[tuple[Space, ...], int | None]):
    """Where each neutral that is invaded in this turn can be attacked, with the line that says so."""


class Invade(Action, frozen=True, eq=False, kw_only=True):
    """The neutral here goes over to its patron. With `alone`, only this territory of a neutral power does."""

    does = "invade"
    blanks = ("space",)

    alone: bool = False

    def could_act(self, scene: Scene) -> bool:
        turn = scene.turn
        neutrals = filter(turn.is_neutral, [scene.space] if scene.space else turn.board.places)
        reached = within_reach(turn)
        return any(
            not (reached.isdisjoint(self._targets(turn, space)) or why_no_war(turn, neutral=space))
            for space in neutrals
            if turn.control[space] or not self.alone
        )

    def _targets(self, turn: Turn, space: Space) -> tuple[Space, ...]:
        """Where the invasion may be made good."""
        if self.alone or not (neutral := neutral_at(turn, space)):
            return (space,)
        fleets = [zone for zone, there in turn.pieces.items() if any(each.power == neutral.power for each in there)]
        return space, *neutral.territories, *fleets

    def act(self, scene: Scene) -> None:
        turn, neutral = scene.turn, named_neutral(scene)
        assert scene.space
        if self.alone and not neutral.power:
            raise Refusal(f"{scene.space} does not belong to a neutral power.", f"invade {scene.space}")
        check_may_attack(turn, neutral=scene.space)
        patron = patron_against(turn, neutral, turn.power)
        turn.notes(Invasions)[self._targets(turn, scene.space)] = turn.line
        if self.alone and neutral.power:
            scene.note(f"the rest of {neutral.power} stays neutral")
            convert(scene, units_of(turn, neutral.power, scene.space), patron)
            hand_over(turn, scene.space, patron, "mobilisation")
        else:
            bring_in(scene, neutral, patron, turn.power)
        for territory in neutral.territories:
            if turn.control[territory] == patron:  # which may be at peace with the invader everywhere else
                turn.local_foes[territory] = turn.foes | {patron}
