"""Conditions on free units that have yet to be placed."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.mechanisms.muster import DUE
from adjudicator.rulebook.scene import Scene


@condition
def due(scene: Scene, wanted: bool) -> bool:
    """Whether a `muster` of this rule awaits the holder's order."""
    return bool(scene.turn.marks.find(DUE, scene.holder, text=scene.rule.id)) == wanted
