"""Conditions on who has attacked whom, and what came of it."""

from collections.abc import Sequence

from adjudicator.pieces import Piece
from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers, Units


def _enemy_dead(scene: Scene) -> Sequence[Piece]:
    return scene.battle.enemy_of(scene.side).fallen if scene.battle and scene.side else ()


@condition
def engaged(scene: Scene, wanted: bool) -> bool:
    """Whether the holder brought units of its own to the subject's side."""
    return any(piece.power == scene.holder for piece in (scene.side.brought if scene.side else ())) == wanted


@condition
def killed(scene: Scene, units: Units) -> bool:
    """The enemy has lost such a unit in the battle."""
    return any(units.covers(piece.type) for piece in _enemy_dead(scene))


@condition
def killed_of(scene: Scene, powers: Powers) -> bool:
    """One of these powers has lost a unit on the enemy's side of the battle."""
    return any(powers.includes(scene, piece.power) for piece in _enemy_dead(scene))


@condition
def wiped_out(scene: Scene, wanted: bool) -> bool:
    """Whether every enemy unit in the battle has been destroyed."""
    if not (scene.battle and scene.side):
        return False
    enemy = scene.battle.enemy_of(scene.side)
    return bool(enemy.fallen and not (enemy.pieces or enemy.withdrawn)) == wanted


@condition
def invading(scene: Scene, powers: Powers) -> bool:
    """In this turn the power to play attacks land that one of these held."""
    turn = scene.turn
    ends = {unit.bound_for or unit.space for piece in turn.all_mine() for unit in (piece, *piece.cargo)}
    attacked = turn.captured | {each for each in ends if turn.is_hostile(each)}
    return any(powers.includes(scene, turn.start.controller(space)) for space in attacked)


@condition
def attacking(scene: Scene, powers: Powers) -> bool:
    """In this turn the power to play attacks the land or the ships of one of these."""
    ships = (ship for zone in scene.turn.sea_battles for ship in scene.turn.defenders(zone))
    return invading(scene, powers) or any(powers.includes(scene, ship.power) for ship in ships)
