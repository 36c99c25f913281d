"""What each unit needs to hit, once it is paired with others."""

from adjudicator.battle.battle import Battle, Side
from adjudicator.pieces import Piece
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanisms.support import Support
from adjudicator.rulebook.outfit import credit
from adjudicator.rulebook.scene import Scene, in_battle


def needs(battle: Battle, side: Side) -> dict[Piece, int]:
    """Supports are shared out in the order of the rules, first to the units with most dice."""
    own = {piece: piece.type.value(side.role) for piece in side.pieces}
    raised: dict[Piece, int] = {}
    idle = [*side.pieces, *_works(battle, side)]
    for support, scene, open_to in _supports(battle, side):
        counted = battle.enemy_of(side).pieces if support.enemy else idle
        givers = [piece for piece in counted if support.by.includes(scene, piece.type)]
        takers = [piece for piece in open_to if piece not in raised and 0 < own[piece] < support.raised(own[piece])]
        takers.sort(key=lambda piece: (-piece.type.dice_as(side.role), own[piece]))
        takers = takers[: len(givers) // support.per * support.each]
        if takers:
            raised |= {piece: support.raised(own[piece]) for piece in takers}
            busy = set(givers[: -(-len(takers) // support.each) * support.per])
            idle = [piece for piece in idle if piece not in busy]
            if scene.rule.is_advantage:
                credit(battle, side, scene.rule.id, takers)
    return own | raised


def _works(battle: Battle, side: Side) -> list[Piece]:
    present = battle.turn.enemies(battle.space) if side is battle.defender else ()
    return [piece for piece in present if piece.is_spoils and not piece.is_disabled]


def _supports(battle: Battle, side: Side) -> list[tuple[Support, Scene, list[Piece]]]:
    """Each with the pieces that it could raise."""
    found: dict[Support, tuple[Scene, list[Piece]]] = {}
    for model in {(piece.type, piece.power): piece for piece in side.pieces}.values():
        for support, scene in dict(
            in_force(battle.turn, Support, model.power, **in_battle(battle, side, model))
        ).items():
            alike = (piece for piece in side.pieces if piece.type is model.type and piece.power == model.power)
            found.setdefault(support, (scene, []))[1].extend(alike)
    listed = (entry.effect for entry in book_of(battle.turn).entries.get(Support, ()))
    return [(support, *found[support]) for support in listed if isinstance(support, Support) and support in found]
