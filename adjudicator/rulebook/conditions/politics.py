"""Conditions on war and peace."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers


@condition
def at_war_with(scene: Scene, powers: Powers) -> bool:
    """The holder is at war with one of these."""
    return any(scene.turn.rules.at_war(scene.holder, power) for power in powers.listed(scene))


@condition
def against(scene: Scene, powers: Powers) -> bool:
    """The opponent or partner is one of these."""
    return powers.includes(scene, scene.other)
