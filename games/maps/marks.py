"""What a drawing is made of, for any medium. The origin is at the top left, and y runs down."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from games.maps.atlas import Line, Point

Colour = str  # "#rrggbb"
HALO = 1.2  # how far a halo reaches


@dataclass(frozen=True, eq=False)
class Path:
    """Compared by identity, so that a medium can cheaply remember what it made of one. Filled by the even-odd rule."""

    lines: tuple[Line, ...]
    closed: bool = True

    @cached_property
    def bounds(self) -> "Box":
        xs, ys = zip(*(point for line in self.lines for point in line), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Figure(NamedTuple):
    """A path, moved by (x, y)."""

    path: Path
    x: float = 0
    y: float = 0
    fill: Colour | None = None
    stroke: Colour | None = None
    weight: float = 1
    dash: float = 0


class Text(NamedTuple):
    """(x, y) is the left end of the baseline."""

    text: str
    x: float
    y: float
    size: float
    colour: Colour
    bold: bool = False
    halo: Colour | None = None  # rubs out the lines that would run through the letters


@dataclass(frozen=True, eq=False)
class Group:
    """Marks that are moved about as one, and often recur from one drawing to the next."""

    width: float
    height: float
    marks: "Sequence[Mark]"


class Placed(NamedTuple):
    group: Group
    x: float
    y: float

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.group.width, self.group.height)


Mark = Figure | Text | Placed


def row(groups: Sequence[Group], gap: float = 0) -> Group:
    """Side by side, with their middles level."""
    height, x, marks = max(group.height for group in groups), 0.0, []
    for group in groups:
        marks.append(Placed(group, x, (height - group.height) / 2))
        x += group.width + gap
    return Group(x - gap, height, marks)


def column(groups: Sequence[Group], gap: float = 0, *, centred: bool = True) -> Group:
    width, y, marks = max(group.width for group in groups), 0.0, []
    for group in groups:
        marks.append(Placed(group, (width - group.width) / 2 if centred else 0, y))
        y += group.height + gap
    return Group(width, y - gap, marks)


def wrapped(groups: Iterable[Group], width: float, gap: float) -> list[list[Group]]:
    """Broken into rows of at most this width, unless one group alone is wider."""
    rows: list[list[Group]] = []
    left = -1.0
    for group in groups:
        if group.width > left:
            rows.append([])
            left = width
        rows[-1].append(group)
        left -= group.width + gap
    return rows


def flattened(marks: Iterable[Mark], x: float = 0, y: float = 0) -> Iterable[tuple[Figure | Text, float, float]]:
    """Each figure and text, with where it comes to lie."""
    for mark in marks:
        if isinstance(mark, Placed):
            yield from flattened(mark.group.marks, x + mark.x, y + mark.y)
        else:
            yield mark, x + mark.x, y + mark.y


@lru_cache(maxsize=1024)
def polyline(*points: Point) -> Path:
    return Path((points,), closed=False)


@lru_cache(maxsize=2048)
def rectangle(width: float, height: float, radius: float = 0) -> Path:
    if not radius:
        return Path((((0, 0), (width, 0), (width, height), (0, height)),))
    right, bottom, steps = width - radius, height - radius, 2 if 2 * radius < min(width, height) else 5
    corners = enumerate([(right, bottom), (radius, bottom), (radius, radius), (right, radius)])
    arcs = ((x, y, (turn + step / steps) * pi / 2) for turn, (x, y) in corners for step in range(steps + 1))
    return Path((tuple(dict.fromkeys((x + radius * cos(angle), y + radius * sin(angle)) for x, y, angle in arcs)),))


def disc(diameter: float) -> Path:
    return rectangle(diameter, diameter, diameter / 2)


@lru_cache
def star(diameter: float, points: int, depth: float) -> Path:
    """`depth` is the inner radius as a share of the outer."""
    middle = diameter / 2
    spokes = ((middle * (depth if step % 2 else 1), step * pi / points) for step in range(2 * points))
    return Path((tuple((middle + radius * sin(angle), middle - radius * cos(angle)) for radius, angle in spokes),))
