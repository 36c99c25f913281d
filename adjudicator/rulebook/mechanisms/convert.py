"""Taking over the units that an ally offers."""

from collections import Counter
from collections.abc import Sequence

from adjudicator.errors import Refusal
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.lend_lease import (
    OFFERED,
    label_of,
    may_receive,
    movable,
    named_among,
    take_one,
)
from adjudicator.rulebook.politics.handover import convert
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn


class Convert(Action, frozen=True, eq=False, kw_only=True):
    """The power to play converts the offered units that it names, or `unasked` all that its `lend-lease` reaches."""

    does = "convert"

    unasked: bool = False

    def could_act(self, scene: Scene) -> bool:
        turn = scene.turn
        return self.unasked or any(mark.text.startswith(f"{turn.power}/") for mark in turn.marks.find(OFFERED))

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        if self.unasked:
            for space in [space for space in turn.board.places if not turn.board.is_sea(space)]:
                self._convert(scene, _within_reach(turn, space))
            return
        if not scene.space:
            raise Refusal("The order must name the units and their space.")
        left = Counter((mark.power, mark.text) for mark in turn.marks.find(OFFERED, space=scene.space))
        reached = _within_reach(turn, scene.space)
        offered = [piece for piece in reached if take_one(left, (piece.power, label_of(turn.power, piece)))]
        pieces = named_among(scene, offered, 'on offer under its Lend-Lease. The giver must first "lend" them')
        for piece in pieces:
            turn.marks.remove(turn.marks.find(OFFERED, piece.power, scene.space, label_of(turn.power, piece))[:1])
        self._convert(scene, pieces)

    def _convert(self, scene: Scene, pieces: Sequence[Piece]) -> None:
        for giver in dict.fromkeys([piece.power for piece in pieces]):
            convert(scene, [piece for piece in pieces if piece.power == giver], scene.turn.power)


def _within_reach(turn: Turn, space: Space) -> list[Piece]:
    guests = (piece for piece in movable(turn, space) if piece.power != turn.power and piece.power in turn.allies)
    return [piece for piece in guests if may_receive(turn, turn.power, piece.power, space)]
