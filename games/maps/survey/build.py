"""From a board's table to its atlas."""

from pathlib import Path

import shapely
from shapely.geometry.base import BaseGeometry

from adjudicator.board import Board
from games.maps.atlas import Atlas, Polygon, Ring, Shape
from games.maps.survey.earth import CREDIT
from games.maps.survey.geometry import polygons_of
from games.maps.survey.land import territories
from games.maps.survey.links import links_of
from games.maps.survey.plan import LAKE, WILD, Plan
from games.maps.survey.sea import with_zones


def survey(plan: Plan, board: Board, tarball: Path) -> Atlas:
    areas = with_zones(plan, territories(plan, tarball))
    lakes, wilds = (_polygons(areas.pop(scenery, shapely.Polygon())) for scenery in (LAKE, WILD))
    shapes = {space: _shape(areas[space]) for space in sorted(areas)}
    return Atlas(plan.width, plan.height, CREDIT, shapes, tuple(links_of(plan, areas, board)), lakes, wilds)


def _shape(area: BaseGeometry) -> Shape:
    x, y = shapely.maximum_inscribed_circle(polygons_of(area)[0], 0.5).coords[0]
    return Shape(_polygons(area), (round(x, 1), round(y, 1)))


def _polygons(area: BaseGeometry) -> tuple[Polygon, ...]:
    parts = polygons_of(shapely.orient_polygons(area.normalize()))
    return tuple(Polygon(_ring(part.exterior), tuple(map(_ring, part.interiors))) for part in parts)


def _ring(ring: shapely.LinearRing) -> Ring:
    return tuple((round(x, 1), round(y, 1)) for x, y in ring.coords[:-1])
