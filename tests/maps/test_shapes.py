"""The shipped maps, checked as anyone could check them: from the GeoJSON and the board."""

import json
from functools import cache

import pytest
import shapely
from shapely.geometry import shape

from adjudicator.editions import FOLDERS, edition_named
from games.maps.atlas import atlas_of
from games.maps.geojson import geojson_of
from games.maps.survey.audit import faults_in
from games.maps.survey.plan import planned_editions

pytestmark = pytest.mark.parametrize("name", [name for name in FOLDERS if name in planned_editions()])


@cache
def served(name):
    return json.loads(json.dumps(geojson_of(atlas_of(name))))


@cache
def areas_of(name):
    return {feature["properties"]["space"]: shape(feature["geometry"]) for feature in served(name)["features"]}


def test_every_pair_of_spaces_is_drawn_as_the_board_has_it(name):
    assert list(faults_in(served(name), edition_named(name).board)) == []


def test_spaces_and_scenery_cover_the_map_exactly_once(name):
    atlas = atlas_of(name)
    scenery = [shapely.Polygon(polygon.shell, polygon.holes) for polygon in (*atlas.lakes, *atlas.wilds)]
    pieces = [*areas_of(name).values(), *scenery]
    assert shapely.is_valid(pieces).all() and shapely.coverage_is_valid(pieces)
    assert shapely.union_all(pieces).equals(shapely.box(*served(name)["bbox"]))


def test_outlines_are_closed_and_wound_as_geojson_asks(name):
    for feature in served(name)["features"]:
        geometry = feature["geometry"]
        for shell, *holes in [geometry["coordinates"]] if geometry["type"] == "Polygon" else geometry["coordinates"]:
            assert all(ring[0] == ring[-1] for ring in (shell, *holes))
            assert shapely.LinearRing(shell).is_ccw and not any(shapely.LinearRing(hole).is_ccw for hole in holes)


def test_anchors_lie_well_inside_their_spaces(name):
    for space, area in areas_of(name).items():
        assert area.contains(shapely.Point(atlas_of(name).shapes[space].anchor).buffer(4)), space


def test_links_are_listed_at_both_ends(name):
    listed = {
        (each["properties"]["space"], there)
        for each in served(name)["features"]
        for there in each["properties"]["links"]
    }
    assert listed == {pair for link in atlas_of(name).links for pair in (link.spaces, link.spaces[::-1])}


def test_a_link_crosses_a_canal_or_the_edges_and_ends_in_its_spaces(name):
    atlas, areas = atlas_of(name), areas_of(name)
    for link in atlas.links:
        if frozenset(link.spaces) in edition_named(name).board.canals:
            [(start, *_, end)] = link.lines
        else:
            (start, (left, _)), (end, (right, _)) = link.lines
            assert (left, right) == (0, atlas.width)
        for space, point in zip(link.spaces, (start, end), strict=True):
            assert areas[space].contains(shapely.Point(point)), link.spaces


def test_a_map_has_few_enough_points_for_a_small_report(name):
    areas = list(areas_of(name).values())
    assert shapely.get_num_coordinates(areas).sum() < max(10_000, 55 * len(areas))
