"""Round trips that earn something at each end."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.edition import Edition
from adjudicator.pieces import listing
from adjudicator.rulebook.mechanism import Action, Effects
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.wording import quoted


class Voyage(Action, frozen=True, eq=False, kw_only=True):
    """Each of the holder's units of `by` gains a token in a place of `out`, and gives it up in a place of `back`."""

    does = "voyage"

    by: Units
    token: str
    out: Places
    back: Places
    on_arrival: Effects
    on_return: Effects

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.token not in edition.tokens:
            yield f"there is no token called {quoted(self.token)}"

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        present = (piece for space in turn.board.places for piece in turn.pieces.get(space, ()))
        for piece in [piece for piece in present if piece.power == scene.holder and self.by.covers(piece.type)]:
            is_laden, there = self.token in piece.tokens, replace(scene, space=piece.space)
            if (self.back if is_laden else self.out).includes(scene, piece.space):
                there.note(f"{listing([piece])} {'came back to' if is_laden else 'reached'} {piece.space}")
                piece.tokens = tuple(sorted({*piece.tokens} ^ {self.token}))
                turn.outfit([piece])
                (self.on_return if is_laden else self.on_arrival).act(there)
