"""Conditions on joint operations."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.force import first
from adjudicator.rulebook.mechanisms.co_op import CoOp
from adjudicator.rulebook.scene import Scene


@condition
def leads_co_op(scene: Scene, wanted: bool) -> bool:
    """Whether some rule lets the subject lead a joint operation."""
    return bool(first(scene.turn, CoOp, scene.power)) == wanted
