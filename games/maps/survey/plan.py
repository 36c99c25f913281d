"""The table from which one board is drawn. docs/maps.md describes each field."""

from pathlib import Path

import msgspec
import shapely
from msgspec import Struct
from shapely import Polygon

from adjudicator.names import Space
from games.maps.atlas import Point

PLANS = Path(__file__).with_name("plans")

LAKE = Space("lake")
WILD = Space("wild")


class Unsound(Exception):
    """A table from which no map can be drawn."""


class Region(Struct, frozen=True, forbid_unknown_fields=True):
    """Gives a space the countries and earlier spaces that it is made `of`, as far as they lie inside an outline.

    The outline is `within` degrees of the globe, or `over` units of the map.
    """

    space: Space
    of: str = ""
    within: str = ""
    over: str = ""


class Isle(Struct, frozen=True, forbid_unknown_fields=True):
    """The islands `within` an outline, drawn `size` units across and centred `at` a point of the map."""

    space: Space
    within: str
    at: Point
    size: float
    swell: float = 1.0


class Band(Struct, frozen=True, forbid_unknown_fields=True):
    along: str
    width: float


class Crossing(Struct, frozen=True, forbid_unknown_fields=True):
    spaces: tuple[Space, Space]
    along: str


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    width: float
    height: float
    extent: str
    pins: list[tuple[float, float, float, float]]
    regions: list[Region]
    cuts: list[str]
    seeds: dict[Space, str]
    isles: list[Isle] = []
    straits: list[Band] = []
    isthmuses: list[Band] = []
    sunk: list[str] = []
    corners: list[tuple[Space, Space]] = []
    crossings: list[Crossing] = []

    @property
    def frame(self) -> Polygon:
        return shapely.box(0, 0, self.width, self.height)


def planned_editions() -> list[str]:
    return sorted(path.stem for path in PLANS.glob("*.toml"))


def plan_of(edition_name: str) -> Plan:
    if edition_name not in planned_editions():
        raise Unsound(f"There is no table {PLANS / edition_name}.toml.")
    try:
        return msgspec.toml.decode((PLANS / f"{edition_name}.toml").read_bytes(), type=Plan)
    except msgspec.DecodeError as error:
        raise Unsound(str(error)) from error


def point_in(text: str) -> Point:
    try:
        x, y = map(float, text.split())
    except ValueError:
        raise Unsound(f'"{text.strip()}" is not a point: write two numbers with a space between.') from None
    return x, y


def points_in(text: str) -> list[Point]:
    return [point_in(pair) for pair in text.split(",")]


def outline_in(text: str) -> Polygon:
    """A polygon through the points, or the box between them if there are only two."""
    points = points_in(text)
    outline = shapely.box(*points[0], *points[1]) if len(points) == 2 else Polygon(points)
    if not outline.is_valid:
        raise Unsound(f'The outline "{text}" crosses itself.')
    return outline
