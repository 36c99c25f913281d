"""Ships that their own crews sink."""

from collections.abc import Sequence

from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.force import happen
from adjudicator.rulebook.mechanism import Action
from adjudicator.rulebook.moments import Moment
from adjudicator.rulebook.politics.handover import send_home
from adjudicator.rulebook.scene import Scene
from adjudicator.rulebook.selectors import Places, Units


class Scuttle(Action, frozen=True, eq=False, kw_only=True):
    """Such `ships` as are `within` these places are sunk by their crews."""

    does = "scuttle"
    disturbs_battles = True

    ships: Units
    within: Places

    def act(self, scene: Scene) -> None:
        for zone, pieces in sorted(scene.turn.pieces.items()):
            ships = [piece for piece in pieces if self.ships.includes(scene, piece.type)]
            if ships and self.within.includes(scene, zone):
                scuttle(scene, ships)


def scuttle(scene: Scene, ships: Sequence[Piece]) -> None:
    """They are all in one zone. Other powers' units aboard are put ashore first."""
    guests = [unit for ship in ships for unit in ship.cargo if unit.power != ship.power]
    for power in dict.fromkeys(unit.power for unit in guests):
        send_home(scene, [unit for unit in guests if unit.power == power])
    for ship in ships:
        scene.turn.remove(ship)
    if ships:
        scene.note(f"{listing(ships)} in {ships[0].space} went down", gone=stacks(ships))
        happen(scene.turn, Moment.SCUTTLING, scene.holder, space=ships[0].space, pieces=ships)
