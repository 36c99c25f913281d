"""Units that are given up: for others, for money, or for nothing."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.edition import Edition
from adjudicator.errors import Refusal
from adjudicator.events import Disbanded
from adjudicator.names import Kind
from adjudicator.pieces import Piece, stacks
from adjudicator.rulebook.mechanism import OWN, Action
from adjudicator.rulebook.mechanisms.muster import muster
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units
from adjudicator.wording import counted, quoted


class Exchange(Action, frozen=True, eq=False, kw_only=True):
    """Removes the `owners`' units `of` a kind `within` some places. Each turns `into` another, or `gains` IPCs.

    It takes the `most`, or an order's number, in alphabetical order of space. The new units are the holder's.
    """

    does = "exchange"

    of: Units
    owners: Powers = OWN
    within: Places = Places("anywhere")
    most: int | None = None
    for_each: str | None = None  # or one for each of the holder's marks of this name
    into: Kind | None = None
    cost: Ipcs = 0  # for each
    gains: Ipcs = 0

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.into and self.into not in edition.units:
            yield f"there is no unit called {quoted(self.into)}"

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        most = turn.marks.total(self.for_each, scene.holder) if self.for_each else self.most
        pieces = list(self._candidates(scene))[: most if scene.terms.number is None else scene.terms.number]
        if (price := self.cost * len(pieces)) > turn.treasury[scene.holder]:
            raise Refusal(f"That costs {counted(price, 'IPC')}, and {scene.holder} has {turn.treasury[scene.holder]}.")
        if price:
            turn.pay(scene.holder, price, scene.rule.id)
        for space in dict.fromkeys(piece.space for piece in pieces):
            turn.emit(
                Disbanded(space, stacks(_bare(each) for each in pieces if each.space == space), rule=scene.rule.name)
            )
        for piece in pieces:
            turn.remove(piece)
            if self.into:
                self._replace(scene, piece, self.into)
        if pieces and self.gains:
            turn.receive(scene.holder, self.gains * len(pieces), scene.rule.id)

    def _candidates(self, scene: Scene) -> Iterator[Piece]:
        present = (piece for space in self.within.listed(scene) for piece in scene.turn.pieces.get(space, ()))
        fit = (piece for piece in present if self.of.covers(piece.type) and (self.into or not piece.cargo))
        return (piece for piece in fit if self.owners.includes(scene, piece.power))

    def _replace(self, scene: Scene, old: Piece, kind: Kind) -> None:
        """It keeps the tokens of a unit that was the holder's own."""
        tokens = old.tokens if old.power == scene.holder else ()
        [new] = muster(scene.turn, scene.holder, old.space, {kind: 1}, tokens, scene.rule.id)
        new.stopped = "A unit does not move in the turn in which it is raised."
        for unit in list(old.cargo):
            scene.turn.embark(unit, new)


def _bare(piece: Piece) -> Piece:
    return replace(piece, cargo=[])
