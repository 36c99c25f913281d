"""A board's shapes at the scale of the drawing, and the measurements that are taken from them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import ceil, sqrt

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from adjudicator.edition import Edition
from adjudicator.editions import edition_named
from adjudicator.names import Space
from games.maps.atlas import Atlas, Line, Link, Point, Polygon, atlas_of
from games.maps.diagram import diagram_of
from games.maps.marks import Path

CELL = 3  # the side of a square of the grid on which tags are placed
_LEAST_AREA, _AREA_OF_A_SPACE = 1_400_000, 8_500


class Ground:
    def __init__(self, edition: Edition, zoom: float) -> None:
        atlas = shapes_of(edition)
        self.board, self.credit = edition.board, atlas.credit
        self.is_diagram = _surveyed(edition) is None
        area = max(_LEAST_AREA, _AREA_OF_A_SPACE * len(atlas.shapes))
        scale = zoom if self.is_diagram else zoom * sqrt(area / (atlas.width * atlas.height))
        self.width, self.height = round(atlas.width * scale), round(atlas.height * scale)

        def moved(line: Iterable[Point]) -> Line:
            return tuple((round(x * scale, 1), round((atlas.height - y) * scale, 1)) for x, y in line)

        def path(polygons: Iterable[Polygon]) -> Path:
            return Path(tuple(moved(ring) for polygon in polygons for ring in (polygon.shell, *polygon.holes)))

        self.outlines = {space: path(atlas.shapes[space].polygons) for space in self.board.places}
        self.anchors = {space: moved([atlas.shapes[space].anchor])[0] for space in self.board.places}
        self.lakes, self.wilds = path(atlas.lakes), path(atlas.wilds)
        self.links = {link.spaces: tuple(map(moved, link.lines)) for link in atlas.links}

        self.numbers = {space: number for number, space in enumerate(self.board.places, 1)}
        shells = [
            (self.numbers[space], moved(each.shell)) for space in self.numbers for each in atlas.shapes[space].polygons
        ]
        self.grid = self._grid(shells + [(0, moved(each.shell)) for each in atlas.lakes + atlas.wilds])
        self.is_land = np.array([False, *(not place.sea for place in self.board.places.values())])
        cells = np.bincount(self.grid.ravel(), minlength=len(self.is_land))
        self.areas = {space: int(cells[number]) * CELL**2 for space, number in self.numbers.items()}

    def holds(self, space: Space, point: Point) -> bool:
        column, row = (int(at / CELL) for at in point)
        return self.numbers[space] in self.grid[row : row + 1, column : column + 1]

    def _grid(self, shells: list[tuple[int, Line]]) -> NDArray[np.int32]:
        """The number of the space in each cell, or 0. Large shells go first, so that what is in their holes shows."""
        image = Image.new("I", (ceil(self.width / CELL), ceil(self.height / CELL)))
        draw = ImageDraw.Draw(image)
        for number, shell in sorted(shells, key=lambda each: -_area(each[1])):
            draw.polygon([(x / CELL, y / CELL) for x, y in shell], fill=number)
        return np.array(image)


def _area(ring: Line) -> float:
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise((*ring, ring[0])))) / 2


def shapes_of(edition: Edition) -> Atlas:
    """The edition's own, or else a diagram."""
    return _surveyed(edition) or diagram_of(edition.board)


@lru_cache(maxsize=32)
def _surveyed(edition: Edition) -> Atlas | None:
    """A club's board keeps the map if it has the same spaces and loses no border. Those that it adds are links."""
    atlas, board = atlas_of(edition.name), edition.board
    if not atlas or atlas.shapes.keys() != board.places.keys():
        return None
    printed, added = edition_named(edition.name).board, []
    for here, place in board.places.items():
        if place.sea != printed.is_sea(here) or not set(place.neighbours).issuperset(printed[here].neighbours):
            return None
        added += [(here, there) for there in place.neighbours if here < there and not printed.borders(here, there)]
    links = (Link(pair, (tuple(atlas.shapes[space].anchor for space in pair),)) for pair in added)
    return replace(atlas, links=(*atlas.links, *links))


@lru_cache(maxsize=16)
def ground_of(edition: Edition, zoom: float) -> Ground:
    """Tags keep their size, so `zoom` makes room for them."""
    return Ground(edition, zoom)


@lru_cache(maxsize=512)
def stripes(outline: Path, pitch: float) -> Path:
    """Diagonal lines that fill an outline."""
    crossings: dict[int, list[Point]] = {}
    for ring in outline.lines:
        for (x0, y0), (x1, y1) in pairwise((*ring, ring[0])):
            start, end = (x0 + y0) / pitch, (x1 + y1) / pitch
            for stripe in range(ceil(min(start, end)), ceil(max(start, end))):
                share = (stripe - start) / (end - start)
                crossings.setdefault(stripe, []).append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
    ends = [point for stripe in crossings.values() for point in sorted(stripe)]
    return Path(tuple(zip(ends[::2], ends[1::2], strict=True)), closed=False)
