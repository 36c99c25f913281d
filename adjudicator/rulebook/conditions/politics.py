"""Conditions on war and peace."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers


@condition
def at_war_with(scene: Scene, powers: Powers) -> bool:
    """The holder is at war with one of these."""
    return any(scene.turn.rules.at_war(scene.holder, power) for power in powers.listed(scene))


@condition
def against(scene: Scene, powers: Powers) -> bool:
    """The opponent or partner is one of these."""
    return powers.includes(scene, scene.other)


@condition
def peace_between(scene: Scene, pair: tuple[Powers, Powers]) -> bool:
    """None of the first powers is at war with any of the second."""
    ones, others = (powers.listed(scene) for powers in pair)
    return not any(scene.turn.rules.at_war(one, other) for one in ones for other in others)


@condition
def there_is_power(scene: Scene, powers: Powers) -> bool:
    """Some power is such a one, as in "Sweden & friends", or "own & peaceful"."""
    return bool(powers.listed(scene))


@condition
def side_marked(scene: Scene, name: str) -> bool:
    """The holder or an ally has a mark of this name."""
    return any(scene.turn.rules.allied(scene.holder, mark.power) for mark in scene.turn.marks.find(name))


@condition
def adjoining(scene: Scene, pair: tuple[Places, Places]) -> bool:
    """One of the first places borders one of the second."""
    ones, others = pair
    return any(
        others.includes(scene, there) for here in ones.listed(scene) for there in scene.turn.board[here].neighbours
    )


@condition
def so_many(scene: Scene, wanted: tuple[int, Places]) -> bool:
    """There are at least this many such places."""
    return len(wanted[1].listed(scene)) >= wanted[0]


@condition
def lost_token(scene: Scene, token: str) -> bool:
    """A unit bore this token when the turn began, and none does now."""
    stacks = (each for stacks in scene.turn.start.units.values() for stack in stacks for each in (stack, *stack.cargo))
    pieces = (each for pieces in scene.turn.pieces.values() for piece in pieces for each in (piece, *piece.cargo))
    return any(token in stack.tokens for stack in stacks) and not any(token in piece.tokens for piece in pieces)
