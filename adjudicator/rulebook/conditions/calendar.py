"""Conditions on how far the game has come, and on what the rules have noted."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Powers


@condition
def from_round(scene: Scene, number: int) -> bool:
    """It is this round or a later one."""
    return scene.turn.start.round >= number


@condition
def until_round(scene: Scene, number: int) -> bool:
    """It is this round or an earlier one."""
    return scene.turn.start.round <= number


@condition
def stage(scene: Scene, name: str) -> bool:
    """This is a turn before play, such as the "prelude"."""
    return scene.turn.start.stage == name


@condition
def turn_of(scene: Scene, powers: Powers) -> bool:
    """One of these powers is to play."""
    return powers.includes(scene, scene.turn.power)


@condition
def option(scene: Scene, wanted: dict[str, str | bool]) -> bool:
    """The game's options have these values."""
    return all(scene.turn.start.options.get(name, False) == value for name, value in wanted.items())


@condition
def marked(scene: Scene, name: str) -> bool:
    """The holder has a mark of this name."""
    return bool(scene.turn.marks.find(name, scene.holder))


@condition
def anyone_marked(scene: Scene, name: str) -> bool:
    """Some power has a mark of this name."""
    return bool(scene.turn.marks.find(name))


@condition
def has(scene: Scene, name: str) -> bool:
    """The holder has this technology, or the rule with this id."""
    turn = scene.turn
    return name in turn.technologies.get(scene.holder, ()) or scene.holder in turn.rules.holders.get(name, ())


@condition
def says(scene: Scene, word: str) -> bool:
    """The special order chose this word."""
    return word in scene.terms.words
