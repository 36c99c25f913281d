"""Replacing the survivors of a battle, once its dice are rolled and before its territory changes hands."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from adjudicator.errors import Remark
from adjudicator.events import Overruled
from adjudicator.moderation.commands import Refused
from adjudicator.movement.selection import matching, spelt_out
from adjudicator.orders.types import Result
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.units import Ability
from adjudicator.wording import sentence

if TYPE_CHECKING:
    from adjudicator.battle.battle import Battle, Side


def overrule(battle: "Battle", result: Result, *, may_share: bool) -> None:
    """`may_share` is whether both sides can stay in the space. Raises Refused."""
    turn = battle.turn
    living = [piece for side in battle.sides for piece in (*side.pieces, *side.withdrawn)]
    fallen = [piece for side in battle.sides for piece in reversed(side.fallen)]
    survivors = list(_survivors(battle, result, living, fallen))
    lost, restored = [p for p in living if p not in survivors], [p for p in fallen if p in survivors]
    for piece in lost:
        turn.remove(piece)
    for piece in restored:
        turn.pieces[piece.space].append(piece)

    gone_to = next((piece.space for piece in battle.attacker.withdrawn if piece.space != battle.space), None)
    had_left = {piece for side in battle.sides for piece in side.withdrawn}
    for side in battle.sides:
        everyone = [*side.pieces, *side.withdrawn, *side.fallen]
        side.pieces, side.withdrawn = [piece for piece in everyone if piece in survivors], []
        side.fallen = [piece for piece in everyone if piece not in survivors]
    turn.emit(Overruled(battle.space, stacks(restored), stacks(lost, with_damage=False), rule="moderator"))

    attacker, defender = battle.sides
    if not (attacker.pieces and defender.pieces):
        for piece in (*attacker.pieces, *defender.pieces):
            turn.put(piece, battle.space)
        return
    for side in battle.sides:
        _step_aside(side, [piece for piece in side.pieces if piece in had_left or piece.can(Ability.SUBMERGES)])
    marchers = [piece for piece in attacker.pieces if not piece.flies]
    if marchers and (gone_to or not may_share):
        way_back = gone_to or next(iter(battle.lines_of_retreat), None)
        if not way_back or any(piece.seaborne for piece in marchers):
            stuck = f"Both sides cannot stay in {battle.space}, and the attackers have no way back."
            raise Refused(Remark(result.line, stuck))
        battle.withdraw(attacker, marchers, way_back, "retreat")


def _step_aside(side: "Side", pieces: list[Piece]) -> None:
    side.pieces = [piece for piece in side.pieces if piece not in pieces]
    side.withdrawn += pieces


def _survivors(battle: "Battle", result: Result, living: list[Piece], fallen: list[Piece]) -> Iterator[Piece]:
    """Those that did survive come first, and then those that fell last."""
    for piece in fallen:
        piece.damage = 0
    left = [*reversed(living), *fallen]
    for force in result.survivors:
        own = [piece for piece in left if piece.power == force.power]
        for pick in spelt_out(force.units, (piece.type.name for piece in own)):
            like = [piece for piece in own if piece.type.name == pick.unit and piece in left]
            if not like and any(piece.is_spoils for piece in matching(pick, battle.turn.pieces[battle.space])):
                continue  # a factory or a gun goes with its territory
            exact = matching(pick, like)
            able = exact if pick.cargo is not None else [*exact, *(piece for piece in like if piece not in exact)]
            if (count := pick.comes_to(len(able))) > len(able):
                had = sentence(f"{force.power} fought with {listing(own) or 'nothing'} in {battle.space}")
                raise Refused(Remark(result.line, f'{had} Only those can survive. For others, use "add".'))
            for piece in able[:count]:
                left.remove(piece)
                if pick.damaged is not None:
                    piece.damage = min(pick.damaged, piece.type.hits - 1)
                yield piece
