"""A token that lasts for one battle."""

from collections.abc import Iterable

from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.outfit import dress
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn


class _Armed(dict[Piece, tuple[str, ...]]):
    """The tokens that each had before."""


class Arm(Action, frozen=True, eq=False, kw_only=True):
    """The units of a `react` bear this token until their battle ends, or until it is taken `off`."""

    does = "arm"

    token: TokenName
    off: bool = False

    def act(self, scene: Scene) -> None:
        if self.off:
            bearers = [piece for piece in scene.pieces if self.token in piece.tokens]
            disarm(scene.turn, bearers)
            if bearers and scene.battle:
                dress(scene.battle)
            return
        before = listing(scene.pieces)
        for piece in scene.pieces:
            scene.turn.notes(_Armed).setdefault(piece, piece.tokens)
            scene.turn.retoken(piece, [self.token])
        scene.note(f"{scene.holder} committed {before} in {scene.space}")


def disarm(turn: Turn, pieces: Iterable[Piece] | None = None) -> None:
    """By default, all that are left."""
    armed = turn.notes(_Armed)
    for piece in [piece for piece in (armed if pieces is None else pieces) if piece in armed]:
        piece.tokens = armed.pop(piece)
        turn.outfit([piece])
