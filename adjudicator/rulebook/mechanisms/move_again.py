"""Moving on after a battle."""

from adjudicator.pieces import listing
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units
from adjudicator.wording import counted


class MoveAgain(Action, frozen=True, eq=False, kw_only=True):
    """The holder's `movers` among the pieces concerned, as in a battle just won, have a noncombat move after all."""

    does = "move-again"

    movers: Units
    spaces: int = 1

    def act(self, scene: Scene) -> None:
        movers = [each for each in scene.pieces if each.power == scene.holder and self.movers.covers(each.type)]
        for piece in movers:
            piece.resume(self.spaces)
        if movers:
            scene.note(f"{listing(movers)} in {movers[0].space} may move {counted(self.spaces, 'space')} in noncombat")
