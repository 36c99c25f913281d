"""Land that changes hands by a rule."""

from adjudicator.capture import hand_over
from adjudicator.errors import Refusal
from adjudicator.names import Power, Space
from adjudicator.rulebook.mechanism import OWN, Action
from adjudicator.rulebook.politics.handover import convert, expel, make_homeland, units_of
from adjudicator.rulebook.politics.neutrals import raise_minor
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


class Annex(Action, frozen=True, eq=False, kw_only=True):
    """This `land` passes `to` a power, unless an enemy other than its holder stands there. A minor brings its army."""

    does = "annex"

    land: Places = Places("here")
    to: Powers = OWN
    armies: Powers | None = None  # whose units there, ashore or afloat, pass as well
    for_good: bool = False  # so that it is liberated for its new holder
    on_foot: bool = False  # the power must have a land unit there, or for `armies` alone any unit

    def act(self, scene: Scene) -> None:
        for taker in self.to.listed(scene)[:1]:
            spaces = self.land.listed(scene)
            if self.on_foot:
                self._check_presence(scene, taker, spaces)
            for space in spaces:
                self._take(scene, space, taker)

    def _check_presence(self, scene: Scene, taker: Power, spaces: list[Space]) -> None:
        for space in spaces:
            ashore = not scene.turn.board.is_sea(space)
            present = units_of(scene.turn, taker, space)
            if not any(piece.type.domain == "land" or not ashore for piece in present):
                raise Refusal(f"{taker} has no {'land unit' if ashore else 'unit'} in {space}. Move one there first.")

    def _take(self, scene: Scene, space: Space, taker: Power) -> None:
        turn, giver = scene.turn, scene.turn.control[space]
        for power in self.armies.listed(scene) if self.armies else ():
            convert(scene, units_of(turn, power, space), taker)
        if not turn.board[space].admits("land"):
            return
        if any(piece.power != giver and turn.rules.at_war(taker, piece.power) for piece in turn.pieces[space]):
            return
        if giver is None and turn.is_neutral(space):
            raise_minor(scene, space, taker)
        elif giver != taker:
            hand_over(turn, space, taker, scene.rule.id)
            expel(scene, [space])
        if self.for_good:
            make_homeland(turn, space, taker)
