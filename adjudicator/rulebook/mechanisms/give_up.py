"""Units that their owner takes out of the fight, or off the board."""

from collections.abc import Sequence
from typing import Literal

from adjudicator.events import Disbanded
from adjudicator.movement.selection import take_each
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.mechanisms.cash import Cash
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.politics.handover import send_home
from adjudicator.rulebook.reacting import leave_battle
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units


class GiveUp(Action, frozen=True, eq=False, kw_only=True):
    """The units of a `react` or an order are "destroyed", "scuttled", "cashed" at cost, "hidden" or sent "home"."""

    does = "give-up"

    fate: Literal["destroyed", "scuttled", "cashed", "hidden", "home"] = "destroyed"
    only: Units | None = None
    every: Units | None = None  # all such in the space instead: in a battle the holder's, and else anyone's

    def act(self, scene: Scene) -> None:
        turn, battle, side = scene.turn, scene.battle, scene.side
        pieces = [piece for piece in self._concerned(scene) if self._takes(piece) and self._is_at_hand(scene, piece)]
        if not (pieces := pieces or self._ordered(scene)):
            return
        space = pieces[0].space
        if self.fate in ("hidden", "home"):
            capital = turn.board.capitals.get(scene.holder) if self.fate == "home" else None
            if battle and side:
                scene.note(f"{scene.holder} took {listing(pieces)} out of the battle")
                battle.withdraw(side, pieces, capital, "withdraw" if capital else "submerge")
        elif self.fate == "scuttled":
            scuttle(scene, pieces)
        elif battle and side and self.fate == "destroyed" and not self.every:
            scene.note(f"{scene.holder} gave up {listing(pieces)}")
            battle.destroy(side, pieces, "surrender")
            battle.remove_casualties(side)
        else:
            turn.emit(Disbanded(space, stacks(pieces, with_damage=False), rule=scene.rule.name))
            leave_battle(scene, pieces)
            if self.fate == "cashed":
                Cash(ipcs=sum(piece.type.cost for piece in pieces)).act(scene)

    def _concerned(self, scene: Scene) -> Sequence[Piece]:
        if self.every and scene.space:
            return [piece for piece in scene.turn.pieces[scene.space] if self.every.includes(scene, piece.type)]
        return scene.pieces

    def _is_at_hand(self, scene: Scene, piece: Piece) -> bool:
        if not scene.side:
            return True
        return piece.power == scene.holder if self.every else piece in scene.side.pieces

    def _takes(self, piece: Piece) -> bool:
        return self.only is None or self.only.covers(piece.type)

    def _ordered(self, scene: Scene) -> list[Piece]:
        if not (scene.space and scene.terms.units):
            return []
        own = [piece for piece in scene.turn.pieces[scene.space] if piece.power == scene.holder]

        def hindrance(piece: Piece) -> str | None:
            return None if self._takes(piece) else f"{scene.rule.name} does not apply to {piece.type.many}."

        return take_each(scene.turn, scene.terms.units, own, hindrance, where=f"in {scene.space}")


def scuttle(scene: Scene, ships: Sequence[Piece]) -> None:
    """They are all in one zone. Other powers' units aboard are put ashore first."""
    guests = [unit for ship in ships for unit in ship.cargo if unit.power != ship.power]
    for power in dict.fromkeys(unit.power for unit in guests):
        send_home(scene, [unit for unit in guests if unit.power == power])
    leave_battle(scene, ships)
    if ships:
        scene.note(f"{listing(ships)} in {ships[0].space} went down", gone=stacks(ships))
        happen(scene.turn, Moment.SCUTTLING, scene.holder, space=ships[0].space, pieces=ships)
