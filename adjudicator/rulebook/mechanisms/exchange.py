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
from adjudicator.wording import a, counted, sentence


class Exchange(Action, frozen=True, eq=False, kw_only=True):
    """Removes the `owners`' units `of` a kind `within` some places. Each turns `into` another, or `gains` IPCs.

    It takes the `most`, or an order's number, in alphabetical order of space. The new units are the holder's.
    An order that names a kind of unit takes only that kind, and is refused if there is none.
    """

    does = "exchange"

    of: Units
    owners: Powers = OWN
    within: Places = Places("anywhere")
    most: int | None = None
    for_each: str | None = None  # or one for each of the holder's marks of this name
    empty: bool = False  # only those without cargo, which would otherwise pass to the new unit
    into: Kind | None = None
    ready: bool = False  # the new unit may move in this turn
    cost: Ipcs = 0  # for each
    gains: Ipcs = 0

    def act(self, scene: Scene) -> None:
        turn = scene.turn
        most = turn.marks.total(self.for_each, scene.holder) if self.for_each else self.most
        pieces = list(self._candidates(scene))[: most if scene.terms.number is None else scene.terms.number]
        if scene.terms.unit and not pieces:
            raise Refusal(self._why_none(scene, scene.terms.unit))
        if (price := self.cost * len(pieces)) > turn.treasury[scene.holder]:
            raise Refusal(f"That costs {counted(price, 'IPC')}, and {scene.holder} has {turn.treasury[scene.holder]}.")
        if price:
            turn.pay(scene.holder, price, scene.rule.id)
        for space in dict.fromkeys(piece.space for piece in pieces):
            old = [piece for piece in pieces if piece.space == space]
            was, gone = listing(old), stacks(replace(piece, cargo=[]) for piece in old)
            if self.into:
                new = [_successor(scene, piece, self.into, is_ready=self.ready) for piece in old]
                come = stacks(replace(piece, cargo=[]) for piece in new)
                replace(scene, space=space).note(f"{was} in {space} became {listing(new)}", gone=gone, come=come)
            else:
                for piece in old:
                    turn.remove(piece)
                turn.emit(Disbanded(space, gone, rule=scene.rule.name))
        if pieces and self.gains:
            turn.receive(scene.holder, self.gains * len(pieces), scene.rule.id)

    def _candidates(self, scene: Scene) -> Iterator[Piece]:
        present = (piece for space in self.within.listed(scene) for piece in scene.turn.pieces.get(space, ()))
        if self.into:
            present = (each for piece in present for each in (piece, *piece.cargo))
        named = (piece for piece in present if scene.terms.unit in (None, piece.type.name))
        fit = (piece for piece in named if self.of.covers(piece.type) and not (piece.cargo and self._takes_no_cargo))
        return (piece for piece in fit if self.owners.includes(scene, piece.power) and self._fits(scene, piece))

    def _fits(self, scene: Scene, old: Piece) -> bool:
        """Whether the new unit could hold the old one's cargo, and have its place aboard."""
        if not (self.into and (old.ship or old.cargo)):
            return True
        new = _new_piece(scene, old, self.into)
        ship = old.ship or new
        load = (new if unit is old else unit for unit in (old.ship or old).cargo if not unit.flies)
        return ship.could_hold(load, ship.type.capacity)

    @property
    def _takes_no_cargo(self) -> bool:
        return self.empty or not self.into

    def _why_none(self, scene: Scene, kind: Kind) -> str:
        if not self.of.covers(scene.turn.edition.units[kind]):
            return f"{scene.rule.name} is only for {a(str(self.of))}."
        where = f" in {scene.space}" if scene.space else ""
        return sentence(f"{scene.holder} has no {'empty ' * self._takes_no_cargo}{kind}{where}")


def _new_piece(scene: Scene, old: Piece, kind: Kind) -> Piece:
    """It has the tokens of a unit that was the holder's own."""
    tokens = old.tokens if old.power == scene.holder else ()
    return scene.turn.new_piece(Stack(scene.holder, kind, 1, tokens=tokens), old.space)


def _successor(scene: Scene, old: Piece, kind: Kind, *, is_ready: bool) -> Piece:
    """It takes the old unit's place and cargo."""
    turn, new, ship = scene.turn, _new_piece(scene, old, kind), old.ship
    turn.remove(old)
    if not is_ready:
        new.stopped = "A unit does not move in the turn in which it is raised."
    turn.pieces[old.space].append(new)
    if ship:
        turn.embark(new, ship)
    for unit in list(old.cargo):
        turn.embark(unit, new)
    return new
