"""Land that changes hands by a rule."""

from adjudicator.capture import hand_over
from adjudicator.errors import Refusal
from adjudicator.names import Power, Space
from adjudicator.rulebook.mechanism import OWN, Action
from adjudicator.rulebook.politics.handover import convert, expel, make_homeland, units_of
from adjudicator.rulebook.politics.neutrals import raise_minor
from adjudicator.rulebook.politics.reach import within_reach
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class Annex(Action, frozen=True, eq=False, kw_only=True):
    """This `land` passes `to` a power, unless an enemy other than its holder stands there. A minor brings its army."""

    does = "annex"
    disturbs_battles = True

    land: Places = Places("here")
    to: Powers = OWN
    from_: Powers | None = None  # what others hold is left with them
    armies: Powers | None = None  # whose units there pass as well
    for_good: bool = False  # so that it is liberated for its new holder
    on_foot: bool = False  # the power must have a land unit there
    armies_alone: bool = False  # only they pass, here, on land or at sea. The power must have a unit with them

    def could_act(self, scene: Scene) -> bool:
        if not (self.on_foot or self.armies_alone):
            return True
        reached = within_reach(scene.turn, on_foot=self.on_foot)
        return scene.space in reached if scene.space else bool(reached)

    def act(self, scene: Scene) -> None:
        for taker in self.to.listed(scene)[:1]:
            if self.armies_alone and scene.space:
                if not units_of(scene.turn, taker, scene.space):
                    raise Refusal(f"{taker} has no unit in {scene.space}. Move one there first.")
                self._enlist(scene, scene.space, taker)
                return
            for space in filter(lambda space: scene.turn.board[space].admits("land"), self.land.listed(scene)):
                if self.on_foot and not any(each.type.domain == "land" for each in units_of(scene.turn, taker, space)):
                    raise Refusal(f"{taker} has no land unit in {space}. Move one there first.")
                if self.from_ is None or self.from_.includes(scene, scene.turn.control[space]):
                    self._take(scene, space, taker)
                if self.for_good:
                    make_homeland(scene.turn, space, taker)

    def _take(self, scene: Scene, space: Space, taker: Power) -> None:
        turn, giver = scene.turn, scene.turn.control[space]
        if any(piece.power != giver and turn.rules.at_war(taker, piece.power) for piece in turn.pieces[space]):
            return
        self._enlist(scene, space, taker)
        if giver is None and turn.is_neutral(space):
            raise_minor(scene, space, taker)
        else:
            hand_over(turn, space, taker, scene.rule.id)
            expel(scene, [space])

    def _enlist(self, scene: Scene, space: Space, taker: Power) -> None:
        for power in self.armies.listed(scene) if self.armies else ():
            convert(scene, units_of(scene.turn, power, space), taker)
