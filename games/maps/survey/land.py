"""Territories: regions are painted on the countries, then fitted to a tidied coast."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Polygon
from shapely.affinity import scale, translate
from shapely.geometry.base import BaseGeometry

from adjudicator.names import Space
from games.maps.survey.earth import countries
from games.maps.survey.geometry import area_of, faces_between, polygons_of, stretches_of
from games.maps.survey.plan import Band, Isle, Plan, Unsound, outline_in, points_in
from games.maps.survey.warp import Warp, meander

# In map units, of which about two make a printer's point.
INLET = 1.1  # inlets and slivers narrower than twice this are closed
ISLET = 45  # smaller islands, and smaller scraps of a territory, are dropped
DETAIL = 2.0  # the tolerance of the simplification

Areas = dict[Space, BaseGeometry]


def territories(plan: Plan, tarball: Path) -> Areas:
    warp = Warp(plan.pins)
    painted = _painted(plan, warp, tarball)
    areas = _fitted(_reaches(painted, plan.frame), _coast(plan, warp, painted), plan.frame)
    for here, there in plan.corners:
        areas = _pinched(areas, here, there)
    return areas


def _painted(plan: Plan, warp: Warp, tarball: Path) -> Areas:
    """Each region in turn takes its land from whichever space had it before."""
    extent = outline_in(plan.extent)
    sunk = shapely.union_all([outline_in(outline) for outline in plan.sunk])
    atlas = {}
    for name, country in countries(tarball, "50m").items():
        parts = [part & extent for part in polygons_of(country) if not sunk.contains(part)]
        atlas[name] = area_of(shapely.union_all([warp(part) for part in parts]).simplify(0.2))
    everywhere = shapely.union_all(list(atlas.values()))
    painted: Areas = {}
    for isle in plan.isles:
        painted[isle.space] = shapely.union(painted.get(isle.space, Polygon()), _enlarged(isle, tarball))
    for region in plan.regions:
        names = [name.strip() for name in region.of.split(";") if name.strip()]
        sources = atlas | {f"@{space}": area for space, area in painted.items()}
        if unknown := [name for name in names if name not in sources]:
            raise Unsound(f'{region.space} is made of "{unknown[0]}", which is no country and no earlier space.')
        land = shapely.union_all([sources[name] for name in names]) if names else everywhere
        if region.within:
            land = area_of(land & meander(warp(outline_in(region.within))))
        if region.over:
            land = area_of(land & meander(outline_in(region.over)))
        painted = {space: area_of(area - land) if area.intersects(land) else area for space, area in painted.items()}
        painted[region.space] = land | painted.get(region.space, Polygon())
    return painted


def _enlarged(isle: Isle, tarball: Path) -> BaseGeometry:
    outline = outline_in(isle.within)
    parts = shapely.get_parts(list(countries(tarball, "10m").values()))
    islands = shapely.union_all(parts[shapely.contains(outline, parts)])
    if islands.is_empty:
        raise Unsound(f'There is no island within "{isle.within}" for {isle.space}.')
    west, south, east, north = islands.bounds
    centred = translate(islands, -(west + east) / 2, -(south + north) / 2)
    narrowing = np.cos(np.radians((south + north) / 2))
    factor = isle.size / max((east - west) * narrowing, north - south)
    drawn = scale(centred, factor * narrowing, factor, origin=(0, 0))
    return translate(drawn.simplify(0.2).buffer(isle.swell), *isle.at)


def _coast(plan: Plan, warp: Warp, painted: Areas) -> BaseGeometry:
    """All the land, without inlets, islets or any lake that holds no seed."""

    def bands(listed: list[Band]) -> BaseGeometry:
        return shapely.union_all([warp(LineString(points_in(band.along))).buffer(band.width / 2) for band in listed])

    swollen = shapely.union_all([area.buffer(INLET, quad_segs=2) for area in painted.values()])
    land = (swollen.buffer(-0.7 * INLET) | bands(plan.isthmuses)) - bands(plan.straits)
    land = land.buffer(-0.5 * INLET, quad_segs=2).buffer(0.5 * INLET, quad_segs=2) & plan.frame
    land = MultiPolygon([part for part in polygons_of(land) if part.area >= ISLET])
    seeds = shapely.MultiPoint([point for text in plan.seeds.values() for point in points_in(text)])
    return plan.frame - MultiPolygon([water for water in polygons_of(plan.frame - land) if water.intersects(seeds)])


def _reaches(painted: Areas, frame: Polygon) -> Areas:
    """The whole page, shared out to the nearest territory. This closes the gaps and slivers that painting leaves."""
    owners = {}
    for space, area in painted.items():
        cores = [core for core in polygons_of(area.buffer(-INLET / 2, quad_segs=1)) if core.area >= ISLET / 3]
        if not cores:
            raise Unsound(f"{space} is left with no land.")
        for x, y in shapely.get_coordinates(MultiPolygon(cores).simplify(0.3).segmentize(2)):
            owners[round(x, 3), round(y, 3)] = space
    cells = shapely.voronoi_polygons(shapely.MultiPoint(list(owners)), extend_to=frame, ordered=True)
    held = defaultdict(list)
    for space, cell in zip(owners.values(), cells.geoms, strict=True):
        held[space].append(cell)
    return {space: shapely.union_all(cells) for space, cells in held.items()}


def _fitted(reaches: Areas, land: BaseGeometry, frame: Polygon) -> Areas:
    """Each territory's share of the land, simplified together so that borders stay shared."""
    faces = faces_between([frame.boundary, land.boundary, *(reach.boundary for reach in reaches.values())])
    shapely.prepare(land)
    spaces, index = list(reaches), shapely.STRtree(list(reaches.values()))
    owners = {
        face: spaces[index.nearest(inside)] if land.contains(inside := face.point_on_surface()) else None
        for face in faces
    }
    for scrap in reversed([face for face in faces if face.area < ISLET and owners[face]]):
        beside = [face for face in faces if face is not scrap and owners[face] and face.intersects(scrap)]
        owners[scrap] = owners[max(beside, key=lambda face: (face & scrap).length)] if beside else None
    shares = [shapely.union_all([face for face in faces if owners[face] == space]) for space in (*spaces, None)]
    # The water goes in too, and last, so that the page's edge is the only outer boundary.
    return dict(zip(spaces, shapely.coverage_simplify(shares, DETAIL, simplify_boundary=False), strict=False))


def _pinched(areas: Areas, here: Space, there: Space) -> Areas:
    """With the border between two territories shrunk to the point where it meets the sea."""
    borders = here in areas and there in areas and stretches_of(areas[here] & areas[there])
    if not borders:
        raise Unsound(f"There is to be a corner between {here} and {there}, which share no border.")
    border = borders[0]
    shore = min(shapely.get_parts(border.boundary), key=lambda end: shapely.intersects(end, list(areas.values())).sum())

    def pinch(points: np.ndarray) -> np.ndarray:
        return np.where(shapely.intersects_xy(border, points)[:, None], shore.coords[0], points)

    return {space: shapely.remove_repeated_points(shapely.transform(area, pinch)) for space, area in areas.items()}
