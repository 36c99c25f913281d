"""Where a map, as its GeoJSON gives it, says something that its board does not."""

from collections.abc import Iterator
from itertools import combinations
from typing import Any

import shapely
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

from adjudicator.board import Board
from adjudicator.names import Space

# In map units.
SHORTEST_BORDER = 8
NARROWEST_GAP = 5
CORNER = 12


def faults_in(geojson: dict[str, Any], board: Board) -> Iterator[str]:
    areas = {feature["properties"]["space"]: shape(feature["geometry"]) for feature in geojson["features"]}
    links = {feature["properties"]["space"]: feature["properties"]["links"] for feature in geojson["features"]}
    yield from (f"{space} is not drawn." for space in board.places if space not in areas)
    yield from (f"{space} is not on the board." for space in areas if space not in board.places)
    # An impassable space for which the board lists no neighbours must still lie among some.
    judged = [space for space, place in board.places.items() if place.neighbours or not place.impassable]
    for here, there in combinations([space for space in judged if space in areas], 2):
        if fault := _fault_between(areas[here], areas[there], board.borders(here, there), there in links[here]):
            yield f"{here} and {there} {fault}."
        elif areas[here].intersects(areas[there]) and _needless_corner(here, there, areas, board):
            yield f"{here} and {there} meet at a corner that the board does not call for."


def _fault_between(one: BaseGeometry, other: BaseGeometry, neighbours: bool, linked: bool) -> str | None:
    if linked and not neighbours:
        return "are linked but are not neighbours"
    if not shapely.dwithin(one, other, NARROWEST_GAP):
        return "are neighbours with no border or link" if neighbours and not linked else None
    shared = one & other
    if shared.area:
        return f"overlap {_near(shared)}"
    if neighbours:
        return None if linked or shared.length >= SHORTEST_BORDER else f"have too short a border {_near(one, other)}"
    if shared.length:
        return f"share a border {_near(shared)} but are not neighbours"
    corners = shared.buffer(CORNER)
    if shapely.dwithin(one - corners, other - corners, NARROWEST_GAP):
        return f"all but touch {_near(one - corners, other - corners)}"
    return None


def _needless_corner(here: Space, there: Space, areas: dict[Space, BaseGeometry], board: Board) -> bool:
    """Whether strangers touch at a point where two other spaces could have parted them with a border."""
    if board.borders(here, there):
        return False
    for corner in shapely.get_parts(areas[here] & areas[there]):
        others = [space for space in board.places if space not in (here, there) and corner.intersects(areas.get(space))]
        if len(others) == 2 and board.borders(*others):
            return True
    return False


def _near(one: BaseGeometry, other: BaseGeometry | None = None) -> str:
    x, y = (shapely.shortest_line(one, other) if other else one.representative_point()).coords[0]
    return f"near {x:.0f} {y:.0f}"
