"""Conditions on how an undertaking stands."""

from msgspec import Struct

from adjudicator.rulebook.condition import condition
from adjudicator.rulebook.mechanisms.centre import sites_for, unfunded
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Powers, Units


@condition
def comes_to_round(scene: Scene, schedule: tuple[str, int]) -> bool:
    """This is the next round of the holder's schedule, as in `["siege", 3]`."""
    name, number = schedule
    return any(mark.number == number for mark in scene.turn.marks.find(name, scene.holder))


@condition
def may_open_centre(scene: Scene, powers: Powers) -> bool:
    """One of these powers has leave and a site for another propaganda `centre`, and the subject has money."""
    return scene.turn.treasury[scene.power] > 0 and any(sites_for(scene.turn, power) for power in powers.listed(scene))


@condition
def may_fund_centre(scene: Scene, powers: Powers) -> bool:
    """One of these powers has a propaganda `centre` that may still roll in this round, and the subject has money."""
    return scene.turn.treasury[scene.power] > 0 and any(unfunded(scene.turn, power) for power in powers.listed(scene))


class Force(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    units: Units
    within: Places = Places("here")
    of: Powers = Powers("anyone")
    at_least: int = 1

    def size(self, scene: Scene) -> int:
        pieces = (piece for space in self.within.listed(scene) for piece in scene.turn.pieces.get(space, ()))
        return sum(self.units.covers(piece.type) and self.of.includes(scene, piece.power) for piece in pieces)


@condition
def there_are(scene: Scene, force: Force) -> bool:
    """There are so many units, as in `{ units = "tank", at-least = 2 }`: here or `within` some places, `of` anyone."""
    return force.size(scene) >= force.at_least


@condition
def outnumber(scene: Scene, forces: tuple[Force, Force]) -> bool:
    """There are more of the first units than of the second. Each is written as for `there-are`."""
    return forces[0].size(scene) > forces[1].size(scene)
