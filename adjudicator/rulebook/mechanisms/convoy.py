"""Blockade."""

from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units


class Convoy(Mechanism, frozen=True, eq=False, kw_only=True):
    """An enemy unit of `by` costs income: a convoy zone's value, or 1 in any of `zones` off a valued coast."""

    does = "convoy"

    by: Units
    zones: Places | None = None

    def losses(self, scene: Scene) -> dict[Space, int]:
        turn = scene.turn
        zones = (zone for zone, place in turn.board.places.items() if place.sea and turn.pieces.get(zone))
        held = (zone for zone in zones if any(self.by.includes(scene, each.type) for each in turn.enemies(zone)))
        return {zone: ipcs for zone in held if (ipcs := self._worth(scene, zone))}

    def _worth(self, scene: Scene, zone: Space) -> int:
        turn, place = scene.turn, scene.turn.board[zone]
        if place.convoy:
            return place.value if place.convoy == scene.power else 0
        if not (self.zones and self.zones.includes(scene, zone)):
            return 0
        return int(any(turn.control[coast] == scene.power and turn.value_of(coast) for coast in place.neighbours))
