"""Remembering which units have seen action."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.economy.yards import fit
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.wording import quoted


class Distinguish(Action, frozen=True, eq=False, kw_only=True):
    """The holder's units `of` these kinds gain a token: this battle's survivors, or those `within` a place."""

    does = "distinguish"

    token: str
    of: Units
    within: Places | None = None

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.token not in edition.tokens:
            yield f"there is no token called {quoted(self.token)}"

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        pieces = [*scene.side.pieces, *scene.side.withdrawn] if scene.side else []
        pieces += (
            piece for space in (self.within.listed(scene) if self.within else ()) for piece in turn.pieces[space]
        )
        for piece in pieces:
            if piece.power == scene.holder and self.of.includes(scene, piece.type):
                fit(turn, piece, self.token)
