"""Conditions on research and money."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.consent import has_agreed
from adjudicator.rulebook.force import first
from adjudicator.rulebook.mechanisms.credit import Credit
from adjudicator.rulebook.mechanisms.grant import shared_by
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers


@condition
def known_to(scene: Scene, powers: Powers) -> bool:
    """One of these powers has the technology that the order names, and may share it."""
    return any(scene.terms.technology in shared_by(scene.turn, power) for power in powers.listed(scene))


@condition
def may_lend(scene: Scene, wanted: bool) -> bool:
    """Whether some power has `credit` with the subject."""
    return bool(first(scene.turn, Credit, scene.power)) == wanted


@condition
def belligerent(scene: Scene, powers: Powers) -> bool:
    """One of these powers is at war."""
    turn = scene.turn
    return any(turn.rules.at_war(power, other) for power in powers.listed(scene) for other in turn.edition.powers)


@condition
def host_agrees(scene: Scene, clause: str) -> bool:
    """Whoever controls this territory has given this public clause."""
    host = scene.space and scene.turn.control[scene.space]
    return bool(scene.space and host and has_agreed(scene.turn, host, scene.space, clause))
