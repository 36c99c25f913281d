"""A fleet that must roll to survive."""

from adjudicator.battle.casualties import hits_left
from adjudicator.events import Disbanded
from adjudicator.names import Space
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units
from adjudicator.turn import Turn


class Ordeal(Action, frozen=True, eq=False, kw_only=True):
    """Each enemy ship in `places` takes a hit on a die above `survives`, or above 1 more if it is `sturdy`."""

    does = "ordeal"

    label: str
    places: Places
    survives: int
    sturdy: Units | None = None
    twice: Units | None = None  # these roll two dice

    def act(self, scene: Scene) -> None:
        for zone in self.places.listed(scene):
            self._try_fleet(scene, zone)

    def _try_fleet(self, scene: Scene, zone: Space) -> None:
        turn = scene.turn
        ships = [
            ship
            for ship in sorted(turn.pieces.get(zone, ()), key=lambda ship: ship.type.name)
            if ship.type.domain == "sea" and turn.rules.at_war(scene.holder, ship.power)
        ]
        trials = [ship for ship in ships for _ in range(2 if self.twice and self.twice.covers(ship.type) else 1)]
        hit = []
        for ship, face in zip(trials, scene.roll(f"{zone}/{self.label}", len(trials)), strict=False):
            if face > self.survives + bool(self.sturdy and self.sturdy.covers(ship.type)):
                ship.damage += 1
                hit.append(ship)
        if damaged := [ship for ship in dict.fromkeys(hit) if hits_left(ship) > 0]:
            scene.note(f"{listing(damaged)} in {zone} took damage")
            turn.outfit(damaged)
        if sunk := [ship for ship in ships if hits_left(ship) <= 0]:
            turn.emit(Disbanded(zone, stacks(sunk, with_damage=False), rule=scene.rule.name))
            for ship in sunk:
                _sink(turn, ship)


def _sink(turn: Turn, ship: Piece) -> None:
    """An attacker misses its battle. A defender may leave aircraft to find another deck."""
    turn.remove(ship)
    if ship.power in turn.foes:
        turn.leaders.setdefault(ship.space, ship.power)
    elif turn.commands(ship):
        turn.shot_down.setdefault(ship.space, []).append(ship)
        for firing in turn.bombarding.values():
            firing[:] = [other for other in firing if other is not ship]
