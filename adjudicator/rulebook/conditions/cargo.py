"""Conditions on what a unit carries, and whether it is fit to."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene


@condition
def laden(scene: Scene, wanted: bool) -> bool:
    """Whether the unit has cargo aboard."""
    return scene.piece is not None and bool(scene.piece.cargo) == wanted


@condition
def damaged(scene: Scene, wanted: bool) -> bool:
    """Whether the unit is damaged."""
    return scene.piece is not None and bool(scene.piece.damage) == wanted
