"""Conditions on the battle that is being fought. Outside one, none of them holds."""

from msgspec import Struct

from adjudicator.holds import mounted
from adjudicator.names import Role
from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers, Units


@condition
def role(scene: Scene, wanted: Role) -> bool:
    """The subject is the "attacker" or the "defender"."""
    return scene.side is not None and scene.side.role == wanted


@condition
def until_cycle(scene: Scene, number: int) -> bool:
    """The battle has not gone past this cycle."""
    return scene.battle is not None and scene.battle.round <= number


@condition
def from_cycle(scene: Scene, number: int) -> bool:
    """The battle has come to this cycle."""
    return scene.battle is not None and scene.battle.round >= number


@condition
def landing(scene: Scene, wanted: bool) -> bool:
    """Whether the battle is an amphibious assault."""
    return scene.battle is not None and scene.battle.is_assault == wanted


@condition
def facing(scene: Scene, units: Units) -> bool:
    """The enemy has such a unit in the battle."""
    enemies = scene.battle.enemy_of(scene.side).pieces if scene.battle and scene.side else ()
    return any(units.includes(scene, piece.type) for piece in enemies)


@condition
def alongside(scene: Scene, units: Units) -> bool:
    """The subject's side has another such unit in the battle."""
    friends = scene.side.pieces if scene.side else ()
    return any(units.includes(scene, piece.type) for piece in friends if piece is not scene.piece)


@condition
def riding(scene: Scene, wanted: bool) -> bool:
    """Whether the unit has a berth on another that `carries` it `into-battle`."""
    return scene.side is not None and (scene.piece in mounted(scene.side.pieces)) == wanted


@condition
def won(scene: Scene, wanted: bool) -> bool:
    """Whether the subject's side alone holds the field."""
    if not (scene.battle and scene.side):
        return False
    return bool(scene.side.pieces and not scene.battle.enemy_of(scene.side).pieces) == wanted


@condition
def seaborne(scene: Scene, wanted: bool) -> bool:
    """Whether the unit has come ashore in this battle."""
    return scene.battle is not None and scene.piece is not None and scene.piece.seaborne == wanted


class Number(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    units: Units
    of: Powers = Powers("anyone")
    at_least: int = 1


@condition
def began_with(scene: Scene, number: Number) -> bool:
    """The subject's side brought so many such units, as in `{ units = "submarine", at-least = 3 }`, `of` anyone."""
    brought = [piece for piece in scene.side.brought if number.of.includes(scene, piece.power)] if scene.side else ()
    return sum(number.units.includes(scene, piece.type) for piece in brought) >= number.at_least
