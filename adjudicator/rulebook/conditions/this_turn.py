"""Conditions on how the turn began, and on what has happened in it."""

from adjudicator.events import Casualties
from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers
from adjudicator.rules import Rules


@condition
def began_at_peace_with(scene: Scene, powers: Powers) -> bool:
    """When the turn began, the holder was at war with none of these."""
    before = Rules(scene.turn.start)
    return not any(before.at_war(scene.holder, power) for power in powers.listed(scene))


@condition
def drew_blood(scene: Scene, wanted: bool) -> bool:
    """Whether the power to play has killed an enemy unit in this turn."""
    losses = (event for event in scene.turn.events if isinstance(event, Casualties))
    return any(event.role == "defender" and event.lost for event in losses) == wanted
