"""Small steps that Shapely does not name."""

from collections.abc import Iterable

import shapely
from shapely import LineString, MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

GRID = 0.1


def polygons_of(geometry: BaseGeometry) -> list[Polygon]:
    """The polygons in any geometry, the largest first."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return sorted((part for part in parts if isinstance(part, Polygon) and part.area), key=lambda part: -part.area)


def area_of(geometry: BaseGeometry) -> MultiPolygon:
    """The geometry without the stray lines and points that clipping leaves."""
    return MultiPolygon(polygons_of(geometry))


def faces_between(lines: Iterable[BaseGeometry]) -> list[Polygon]:
    """The faces that the lines enclose. Corners are put on a grid, so that two faces agree exactly on their border."""
    return polygons_of(shapely.polygonize([shapely.union_all(list(lines), grid_size=GRID)]))


def stretches_of(lines: BaseGeometry) -> list[LineString]:
    """The unbroken lines in any geometry, the longest first."""
    pieces = [part for part in shapely.get_parts(lines) if isinstance(part, LineString) and part.length]
    return sorted(shapely.get_parts(shapely.line_merge(shapely.MultiLineString(pieces))), key=lambda line: -line.length)
