"""What each unit needs to hit, once it is paired with others."""

from adjudicator.battle.battle import Battle, Side
from adjudicator.names import Power
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanisms.modifier import Column, Modifier
from adjudicator.rulebook.mechanisms.support import Support
from adjudicator.rulebook.outfit import credit
from adjudicator.rulebook.scene import Scene, in_battle
from adjudicator.units import UnitType


def needs(battle: Battle, side: Side) -> dict[Piece, int]:
    """Supports are shared out in the order of the rules, first to the units with most dice."""
    own = {piece: piece.type.value(side.role) for piece in side.pieces}
    raised: dict[Piece, int] = {}
    idle = [*side.pieces, *_works(battle, side)]
    supports = sorted(_supports(battle, side), key=lambda each: each[0].stacks)
    ceilings = _ceilings(battle, side) if supports else {}
    for support, scene, open_to in supports:
        counted = battle.enemy_of(side).pieces if support.enemy else idle
        givers = [piece for piece in counted if support.by.includes(scene, piece.type)]
        now = own | raised
        offers = {piece: support.raised(now[piece]) for piece in open_to if support.stacks or piece not in raised}
        if not support.regardless:
            offers = {piece: min(need, ceilings.get((piece.power, piece.type), need)) for piece, need in offers.items()}
        takers = [piece for piece in offers if 0 < now[piece] < offers[piece]]
        takers.sort(key=lambda piece: (-piece.type.dice_as(side.role), now[piece]))
        takers = takers[: len(givers) // support.per * support.each]
        if takers:
            raised |= {piece: offers[piece] for piece in takers}
            busy = set(givers[: -(-len(takers) // support.each) * support.per])
            idle = [piece for piece in idle if piece not in busy]
            if scene.rule.is_advantage:
                credit(battle, side, scene.rule.id, takers)
    return own | raised


def _ceilings(battle: Battle, side: Side) -> dict[tuple[Power, UnitType], int]:
    column: Column = "attack" if side is battle.attacker else "defence"
    return {
        (model.power, model.type): min(limits)
        for model in _models(side)
        for found in [in_force(battle.turn, Modifier, model.power, **in_battle(battle, side, model))]
        if (limits := [modifier.at_most[column] for modifier, _ in found if column in modifier.at_most])
    }


def _models(side: Side) -> list[Piece]:
    return list({(piece.type, piece.power): piece for piece in side.pieces}.values())


def _works(battle: Battle, side: Side) -> list[Piece]:
    present = battle.turn.enemies(battle.space) if side is battle.defender else ()
    return [piece for piece in present if piece.is_spoils and not piece.is_disabled]


def _supports(battle: Battle, side: Side) -> list[tuple[Support, Scene, list[Piece]]]:
    """Each with the pieces that it could raise."""
    found: dict[Support, tuple[Scene, list[Piece]]] = {}
    for model in _models(side):
        for support, scene in dict(
            in_force(battle.turn, Support, model.power, **in_battle(battle, side, model))
        ).items():
            alike = (piece for piece in side.pieces if piece.type is model.type and piece.power == model.power)
            found.setdefault(support, (scene, []))[1].extend(alike)
    listed = (entry.effect for entry in book_of(battle.turn).entries.get(Support, ()))
    return [(support, *found[support]) for support in listed if isinstance(support, Support) and support in found]
