"""The shapes of a board, as `games.maps.survey` ships them.

Coordinates are planar map units, from (0, 0) at the bottom left to (width, height) at the top right.
"""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from adjudicator.names import Space

SHAPES = Path(__file__).with_name("shapes")

Point = tuple[float, float]
Line = tuple[Point, ...]
Ring = tuple[Point, ...]
"""A closed outline. Its first point is not repeated at the end."""


class Polygon(Struct, frozen=True, omit_defaults=True):
    """The shell runs anticlockwise and the holes clockwise, so either fill rule draws it."""

    shell: Ring
    holes: tuple[Ring, ...] = ()


class Shape(Struct, frozen=True):
    """One space: its polygons, the largest first, and a point well inside the first."""

    polygons: tuple[Polygon, ...]
    anchor: Point


class Link(Struct, frozen=True):
    """Neighbours that share no drawn border.

    A canal or a crossing is one line, from inside the first space to inside the second. A link across the map's
    edges is two, one from inside each space out to its edge.
    """

    spaces: tuple[Space, Space]
    lines: tuple[Line, ...]


class Atlas(Struct, frozen=True):
    """The shapes and the scenery cover the map without overlapping.

    Scenery is what belongs to no space: `lakes` are water and `wilds` are land that is out of play.
    """

    width: float
    height: float
    credit: str
    shapes: dict[Space, Shape]
    links: tuple[Link, ...]
    lakes: tuple[Polygon, ...] = ()
    wilds: tuple[Polygon, ...] = ()


@cache
def atlas_of(edition_name: str) -> Atlas | None:
    """The edition's shapes, or None if none were drawn for it."""
    for path in SHAPES.glob("*.json"):
        if path.stem == edition_name:
            return msgspec.json.decode(path.read_bytes(), type=Atlas)
    return None
