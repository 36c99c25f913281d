"""Conditions on the board."""

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places


@condition
def there_is(scene: Scene, places: Places) -> bool:
    """Some space is such a place, as in "France & hostile"."""
    return any(places.includes(scene, space) for space in scene.turn.board.places)


@condition
def in_(scene: Scene, places: Places) -> bool:
    """This is happening in such a place."""
    return places.includes(scene, scene.space)


@condition
def holds_capital(scene: Scene, wanted: bool) -> bool:
    """Whether the holder's capital is out of enemy hands."""
    return scene.turn.holds_capital(scene.holder) == wanted


@condition
def board_has(scene: Scene, region: str) -> bool:
    """The board has a region of this name."""
    return bool(scene.turn.board.regions.get(region))
