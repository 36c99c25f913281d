"""Sea zones: the water is divided by straight cuts, and each piece goes to the zone whose seed it holds."""

from collections import defaultdict

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from adjudicator.names import Space
from games.maps.atlas import Point
from games.maps.survey.geometry import faces_between, stretches_of
from games.maps.survey.land import ISLET, Areas
from games.maps.survey.plan import LAKE, Plan, Unsound, point_in, points_in

OFFING = 10


def with_zones(plan: Plan, territories: Areas) -> Areas:
    """The whole map. Water without a seed is a lake."""
    land = shapely.union_all(list(territories.values()))
    cuts = [_cut(text, territories, land) - land.buffer(-0.3) for text in plan.cuts]
    seeds = [(space, shapely.Point(point)) for space, text in plan.seeds.items() for point in points_in(text)]
    held = defaultdict(list)
    for face in faces_between([plan.frame.boundary, *(area.boundary for area in territories.values()), *cuts]):
        inside = face.point_on_surface()
        claims = [space for space, area in territories.items() if area.contains(inside)]
        claims = claims or [space for space, seed in seeds if face.contains(seed)]
        if not claims and face.area < ISLET:  # a creek whose mouth the simplification closed
            claims = [max(territories, key=lambda space: (territories[space] & face).length)]
        # Zones that no cut parts all go to the first, and the audit names the rest.
        held[claims[0] if claims else LAKE].append(face)
    return {space: shapely.coverage_union_all(faces) for space, faces in held.items()}


def _cut(text: str, territories: Areas, land: BaseGeometry) -> LineString:
    """A line through points of the map. Either end may be `A|B`, where those territories' border meets the sea."""
    stops = text.split(",")
    inner = [point_in(stop) for stop in stops if "|" not in stop]
    if not inner:
        raise Unsound(f'The cut "{text}" needs a point to say which coast is meant.')
    first = _put_out(_landfall(stops[0], inner[0], territories), inner[0], land) if "|" in stops[0] else []
    last = _put_out(_landfall(stops[-1], inner[-1], territories), inner[-1], land) if "|" in stops[-1] else []
    return LineString([*first, *inner, *reversed(last)])


def _landfall(pair: str, near: Point, territories: Areas) -> Point:
    here, there = (Space(name.strip()) for name in pair.split("|", 1))
    border = here in territories and there in territories and stretches_of(territories[here] & territories[there])
    if not border:
        raise Unsound(f"A cut ends between {here} and {there}, which share no border.")
    end = min(shapely.get_parts([line.boundary for line in border]), key=shapely.Point(near).distance)
    return end.x, end.y


def _put_out(landfall: Point, towards: Point, land: BaseGeometry) -> list[Point]:
    """The start of a cut. One that would hug the coast first stands out to sea, so that no zone ends in a sliver."""
    if land.distance(LineString([landfall, towards]).interpolate(OFFING)) > OFFING / 2:
        return [landfall]
    around = map(shapely.Point, shapely.Point(landfall).buffer(OFFING).exterior.coords)
    offing = max(around, key=land.distance)
    return [landfall, (offing.x, offing.y)]
