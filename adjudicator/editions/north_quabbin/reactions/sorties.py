"""Aircraft that meet a fleet in their waters, whether or not it came to fight."""

import dataclasses

from adjudicator.editions.north_quabbin.guns import scrambles
from adjudicator.movement.attacks import assault_from
from adjudicator.names import Space
from adjudicator.phases.combat import Front
from adjudicator.pieces import Piece
from adjudicator.rulebook import reacting
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.sortie import Sortie
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn


def fly_sorties(turn: Turn, front: Front) -> None:
    """They make a sea battle of it, so no ship bombards from that zone."""
    for zone in dict.fromkeys(ship.space for ship in turn.all_mine() if ship.type.domain == "sea"):
        for sortie, scene in in_force(turn, Sortie, space=zone):
            most = reacting.left(scene, sortie.clause, sortie.quota)
            planes = _ready(scene, sortie, zone) if most > 0 and _is_provoked(turn, sortie, zone) else []
            if planes and (sent := reacting.choose(scene, sortie.clause, planes, most)):
                reacting.use_up(scene, sortie.clause, "round", len(sent))
                scrambles.send_up(turn, [plane for plane in sent if plane.space != zone], zone)
                sortie.effects.act(dataclasses.replace(scene, power=scene.holder, pieces=sent))
                if zone not in front.forces:
                    scrambles.open_sea_battle(turn, front, zone)


def _is_provoked(turn: Turn, sortie: Sortie, zone: Space) -> bool:
    ships = [ship for ship in turn.mine(zone) if sortie.targets.covers(ship.type)]
    is_active = zone in turn.sea_battles or assault_from(turn, zone) or any(ship.has_travelled for ship in ships)
    return bool(ships) and is_active


def _ready(scene: Scene, sortie: Sortie, zone: Space) -> list[Piece]:
    """The cheapest first."""
    turn = scene.turn
    bases = [zone, *(there for there in turn.board[zone].neighbours if sortie.bases.includes(scene, there))]
    own = (piece for base in bases for piece in turn.pieces.get(base, ()) if piece.power == scene.holder)
    planes = (piece for piece in own if sortie.aircraft.covers(piece.type) and not piece.mission)
    return sorted(planes, key=lambda plane: (plane.type.cost, len(plane.tokens)))
