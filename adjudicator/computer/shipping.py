"""Transports fetch the troops that are overseas and carry them to the front. Warships keep them company."""

from collections.abc import Mapping, Sequence

from adjudicator.board import UNREACHABLE
from adjudicator.computer.front import Front
from adjudicator.computer.routes import routes, slope
from adjudicator.movement.attacks import by_space
from adjudicator.movement.passage import closed_canal, closed_zone
from adjudicator.movement.paths import Path
from adjudicator.names import Space
from adjudicator.pieces import Piece, tally

Slope = Mapping[Space, int]


def ship_troops(front: Front) -> None:
    turn, sheet = front.turn, front.sheet
    transports = [piece for piece in sheet.all_free() if piece.type.capacity]
    if not transports:
        return
    beaches = _by_sea(front, transports[0], _beaches(front))
    ports = _by_sea(front, transports[0], _ports(front))
    for _ in transports:
        # An order may move a transport just like the one that was meant, so each is looked for afresh.
        for ship in [ship for ship in transports if sheet.is_free(ship)][:1]:
            troops = [unit for unit in ship.cargo if unit.power == turn.power] if ship.cargo else _load(front, ship)
            if not (troops and _carry(front, ship, troops, beaches)):
                sheet.move([ship], _downhill(front, ship, ports))
            if sheet.is_free(ship):
                transports = [other for other in transports if other is not ship]


def escort(front: Front) -> None:
    turn, sheet = front.turn, front.sheet
    warships = [piece for piece in sheet.all_free() if piece.type.domain == "sea" and not piece.type.capacity]
    convoys = {ship.space: 0 if ship.cargo else 2 for ship in turn.all_mine() if ship.type.capacity}
    if not warships or not convoys:
        return
    heights = _by_sea(front, warships[0], convoys)
    for fleet in by_space(warships).values():
        for unit in tally(fleet):
            ships = [ship for ship in fleet if ship.type is unit]
            sheet.move(ships, _downhill(front, ships[0], heights))


def _beaches(front: Front) -> dict[Space, int]:
    """Zones, by how good a place to land they offer. A strong defence counts as a long way."""
    zones: dict[Space, int] = {}
    for space, place in front.board.places.items():
        if not place.sea and not front.is_overseas(space):
            figure = front.height(space) + (0 if front.turn.friends(space) else len(front.defenders(space)) // 2)
            for zone in front.board.zones_beside(space):
                zones[zone] = min(figure, zones.get(zone, UNREACHABLE))
    return zones


def _ports(front: Front) -> dict[Space, int]:
    """Zones beside waiting troops. A crowd is worth a longer way."""
    turn = front.turn
    waiting = by_space(p for p in turn.all_mine() if p.type.domain == "land" and p.type.attack)
    zones: dict[Space, int] = {}
    for space in filter(front.is_overseas, waiting):
        for zone in front.board.zones_beside(space):
            zones[zone] = min(-min(len(waiting[space]), 4), zones.get(zone, 0))
    return zones


def _by_sea(front: Front, ship: Piece, goals: Slope) -> Slope:
    turn = front.turn

    def is_open(here: Space, there: Space) -> bool:
        barriers = (rule(turn, ship.type, here, there) for rule in (closed_canal, closed_zone))
        return turn.board.is_sea(here) and not any(barriers)

    return slope(turn, goals, is_open)


def _downhill(front: Front, ship: Piece, heights: Slope) -> Path:
    paths = routes(front.turn, ship)
    quiet = [zone for zone in paths if not front.turn.is_hostile(zone)] or [ship.space]
    return paths[min(quiet, key=lambda zone: heights.get(zone, UNREACHABLE))]


def _load(front: Front, ship: Piece) -> list[Piece]:
    coasts = filter(front.is_overseas, front.board[ship.space].neighbours)
    loads = (front.leaving_infantry(front.load_for(ship.type, front.spare(coast))) for coast in coasts)
    return max((load for load in loads if front.can_stand(load, ship.space)), key=len, default=[])


def _carry(front: Front, ship: Piece, troops: Sequence[Piece], beaches: Slope) -> bool:
    """Toward the best beach, and ashore if that is in friendly hands. An assault waits for the next turn."""
    turn = front.turn
    voyage = _downhill(front, ship, beaches)
    route = voyage if troops[0].ship else (troops[0].space, *voyage)
    shores = [
        space
        for space in front.board[voyage[-1]].neighbours
        if not front.board.is_sea(space)
        and (turn.is_friendly(space) or turn.friends(space))
        and front.height(space) <= beaches.get(voyage[-1], 0) + 2
    ]
    if shores and front.sheet.ship(troops, (*route, min(shores, key=front.height))):
        return True
    return len(route) == 1 or front.sheet.ship(troops, route)
