"""Units that are given up: for others, for money, or for nothing."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.errors import Refusal
from adjudicator.events import Disbanded
from adjudicator.names import Kind
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.mechanism import OWN, Action
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units
from adjudicator.units import Stack
from adjudicator.wording import counted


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

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        most = turn.marks.total(self.for_each, scene.holder) if self.for_each else self.most
        pieces = list(self._candidates(scene))[: most if scene.terms.number is None else scene.terms.number]
        if (price := self.cost * len(pieces)) > turn.treasury[scene.holder]:
            raise Refusal(f"That costs {counted(price, 'IPC')}, and {scene.holder} has {turn.treasury[scene.holder]}.")
        if price:
            turn.pay(scene.holder, price, scene.rule.id)
        for space in dict.fromkeys(piece.space for piece in pieces):
            old = [piece for piece in pieces if piece.space == space]
            was, gone = listing(old), stacks(replace(piece, cargo=[]) for piece in old)
            for piece in old:
                turn.remove(piece)
            if self.into:
                new = [_successor(scene, piece, self.into) for piece in old]
                come = stacks(replace(piece, cargo=[]) for piece in new)
                replace(scene, space=space).note(f"{was} in {space} became {listing(new)}", gone=gone, come=come)
            else:
                turn.emit(Disbanded(space, gone, rule=scene.rule.name))
        if pieces and self.gains:
            turn.receive(scene.holder, self.gains * len(pieces), scene.rule.id)

    def _candidates(self, scene: Scene) -> Iterator[Piece]:
        present = (piece for space in self.within.listed(scene) for piece in scene.turn.pieces.get(space, ()))
        fit = (piece for piece in present if self.of.covers(piece.type) and (self.into or not piece.cargo))
        return (piece for piece in fit if self.owners.includes(scene, piece.power))


def _successor(scene: Scene, old: Piece, kind: Kind) -> Piece:
    """It has the cargo, and the tokens of a unit that was the holder's own."""
    turn, tokens = scene.turn, old.tokens if old.power == scene.holder else ()
    new = turn.new_piece(Stack(scene.holder, kind, 1, tokens=tokens), old.space)
    new.stopped = "A unit does not move in the turn in which it is raised."
    turn.pieces[old.space].append(new)
    for unit in list(old.cargo):
        turn.embark(unit, new)
    return new
