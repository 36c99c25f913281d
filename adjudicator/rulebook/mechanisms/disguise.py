"""Units that are not what they seem."""

from functools import partial

from adjudicator.errors import Refusal
from adjudicator.marks import Mark
from adjudicator.movement.selection import take_each
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units


class Disguise(Action, frozen=True, eq=False, kw_only=True):
    """By an order, gives up to `most` units a secret token. At a moment, shows those present as `revealed`."""

    does = "disguise"

    secret: TokenName
    revealed: TokenName
    on: Units
    most: int

    def act(self, scene: Scene) -> None:
        if self.at:
            self._reveal(scene)
        else:
            self._hide(scene)

    def _hide(self, scene: Scene) -> None:
        turn, space = scene.turn, scene.space
        if not space:
            raise Refusal("The order must name the units and their space.")
        chosen = take_each(
            turn, scene.terms.units, turn.mine(space), partial(self._hindrance, scene), where=f"in {space}"
        )
        if len(chosen) > (left := self.most - turn.marks.total(scene.rule.id, scene.holder, text=self.secret)):
            raise Refusal(
                f"{scene.rule.name} allows {self.most} in a game, and {left} {'is' if left == 1 else 'are'} left."
            )
        turn.marks.add(Mark(scene.rule.id, scene.holder, text=self.secret, number=len(chosen), secret=True))
        scene.note(f"{listing(chosen)} in {space} went into disguise", secret=True)
        for piece in chosen:
            turn.retoken(piece, [self.secret])

    def _hindrance(self, scene: Scene, piece: Piece) -> str | None:
        if {self.secret, self.revealed} & {*piece.tokens} or not self.on.includes(scene, piece.type):
            return f"{scene.rule.name} is not for this unit."
        return "It carries too much." if len(piece.cargo) > 1 else None

    def _reveal(self, scene: Scene) -> None:
        if hidden := [piece for piece in scene.pieces if self.secret in piece.tokens]:
            for piece in hidden:
                scene.turn.retoken(piece, [self.revealed], [self.secret])
            scene.note(f"{listing(hidden)} threw off the disguise")
