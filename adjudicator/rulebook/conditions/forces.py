"""Conditions on the units that the power to play has, anywhere on the board."""

from collections.abc import Iterator

from adjudicator.pieces import Piece
from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.force import first
from adjudicator.rulebook.mechanism import MECHANISMS
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Units


def _forces(scene: Scene) -> Iterator[Piece]:
    return (unit for piece in scene.turn.all_mine() for unit in (piece, *piece.cargo))


@condition
def fields(scene: Scene, units: Units) -> bool:
    """The power to play has such a unit."""
    return any(units.includes(scene, piece.type) for piece in _forces(scene))


@condition
def fields_damaged(scene: Scene, units: Units) -> bool:
    """The power to play has such a unit that is damaged."""
    return any(piece.damage and units.includes(scene, piece.type) for piece in _forces(scene))


@condition
def qualifies_for(scene: Scene, mechanism: str) -> bool:
    """An effect that `does` this applies to some unit of the power to play, where it stands."""
    alike = dict.fromkeys((piece.type, piece.space) for piece in _forces(scene)) if mechanism in MECHANISMS else ()
    return any(first(scene.turn, MECHANISMS[mechanism], unit=unit, space=space) for unit, space in alike)
