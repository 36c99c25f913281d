"""The survey, run on a globe of two square countries, and the audit, shown maps that lie."""

import json
import tarfile

import pytest
import shapely
from msgspec.structs import replace
from shapely.geometry import mapping

from adjudicator.board import Board, Place
from games.maps.atlas import atlas_of
from games.maps.geojson import geojson_of
from games.maps.survey.audit import faults_in
from games.maps.survey.build import survey
from games.maps.survey.land import territories
from games.maps.survey.plan import Isle, Plan, Region, Unsound, plan_of


def board_of(*borders):
    pairs = [border.split("-") for border in borders]
    pairs += [pair[::-1] for pair in pairs]
    return Board({space: Place(tuple(there for here, there in pairs if here == space)) for space, _ in pairs})


BOARD = board_of("West-East", "West-sz1", "East-sz2", "sz1-sz2", "Atoll-sz2")
PLAN = Plan(
    width=300,
    height=200,
    extent="0 0, 30 20",
    pins=[(0, 0, 0, 0), (30, 0, 300, 0), (0, 20, 0, 200), (30, 20, 300, 200)],
    regions=[Region("West", of="Westland; Eastland"), Region("East", of="@West", within="14 0, 30 20")],
    isles=[Isle("Atoll", within="39 0, 42 3", at=(260, 100), size=20)],
    cuts=["West|East, 140 200", "West|East, 140 0"],
    seeds={"sz1": "10 10", "sz2": "290 10"},
)


@pytest.fixture(scope="module")
def globe(tmp_path_factory):
    """A package laid out as world-atlas is. An arc is a first point and then steps."""
    squares = {"Westland": (4, 6, 8), "Eastland": (12, 6, 8), "Speck": (40, 1, 1), "Antarctica": (0, -80, 5)}
    countries = [{"type": "Polygon", "arcs": [[n]], "properties": {"name": name}} for n, name in enumerate(squares)]
    topology = {
        "transform": {"scale": [1, 1], "translate": [0, 0]},
        "arcs": [[[x, y], [side, 0], [0, side], [-side, 0], [0, -side]] for x, y, side in squares.values()],
        "objects": {"countries": {"geometries": countries}},
    }
    folder = tmp_path_factory.mktemp("globe")
    (folder / "countries.json").write_text(json.dumps(topology))
    with tarfile.open(folder / "globe.tgz", "w:gz") as package:
        for scale in ("10m", "50m"):
            package.add(folder / "countries.json", f"package/countries-{scale}.json")
    return folder / "globe.tgz"


def test_a_table_becomes_a_map_that_agrees_with_its_board(globe):
    atlas = survey(PLAN, BOARD, globe)
    assert list(faults_in(geojson_of(atlas), BOARD)) == []
    assert atlas.shapes["Atoll"].anchor == pytest.approx((260, 100), abs=1)
    assert shapely.Polygon(atlas.shapes["East"].polygons[0].shell).bounds == pytest.approx((140, 60, 200, 140), abs=3)


def test_neighbours_at_opposite_edges_are_linked(globe):
    board = board_of("West-East", "West-sz1", "East-sz2", "East-sz3", "sz1-sz2", "sz2-sz3", "Atoll-sz3", "sz3-sz1")
    plan = replace(
        PLAN, cuts=[*PLAN.cuts, "180 0, 180 200"], seeds={"sz1": "10 10", "sz2": "160 10, 160 190", "sz3": "290 10"}
    )
    atlas = survey(plan, board, globe)
    assert [link.spaces for link in atlas.links] == [("sz1", "sz3")]
    assert list(faults_in(geojson_of(atlas), board)) == []


def test_a_region_outlined_on_the_page_can_divide_an_isle(globe):
    plan = replace(PLAN, regions=[*PLAN.regions, Region("Reef", of="@Atoll", over="260 0, 300 200")])
    plan = replace(plan, isles=[replace(PLAN.isles[0], size=40)])
    board = board_of("West-East", "West-sz1", "East-sz2", "sz1-sz2", "Atoll-sz2", "Reef-sz2", "Atoll-Reef")
    atlas = survey(plan, board, globe)
    assert list(faults_in(geojson_of(atlas), board)) == []
    assert atlas.shapes["Atoll"].anchor[0] < 260 < atlas.shapes["Reef"].anchor[0]


def test_a_corner_shrinks_a_border_to_the_point_where_it_meets_the_sea(globe):
    plan = replace(PLAN, regions=[*PLAN.regions, Region("South", over="0 0, 300 120")], cuts=[], isles=[])
    before, after = (territories(replace(plan, corners=corners), globe) for corners in ([], [("West", "East")]))
    assert (before["West"] & before["East"]).length > 10
    corner = after["West"] & after["East"]
    assert (corner.x, corner.y) == pytest.approx((140, 140), abs=3) and corner.intersects(after["South"])
    assert shapely.coverage_is_valid(list(after.values()))


def test_a_missing_cut_loses_a_zone(globe):
    atlas = survey(replace(PLAN, cuts=PLAN.cuts[:1]), BOARD, globe)
    assert "sz2 is not drawn." in faults_in(geojson_of(atlas), BOARD)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"regions": [Region("West", of="Atlantis")]}, 'West is made of "Atlantis"'),
        ({"regions": [Region("West", of="Westland"), Region("East")]}, "West is left with no land"),
        ({"isles": [Isle("Atoll", within="50 0, 52 3", at=(260, 100), size=20)]}, "no island within"),
        ({"extent": "0 0, 30 20, 30 0, 0 20"}, "crosses itself"),
        ({"corners": [("West", "Atoll")]}, "corner between West and Atoll, which share no border"),
        ({"cuts": ["140 0 140 200"]}, '"140 0 140 200" is not a point'),
        ({"cuts": ["West|Atoll, 140 0"]}, "West and Atoll, which share no border"),
    ],
)
def test_a_mistake_in_a_table_is_named(globe, change, complaint):
    with pytest.raises(Unsound, match=complaint):
        survey(replace(PLAN, **change), BOARD, globe)


def test_an_unknown_edition_has_no_table_and_no_shapes():
    assert atlas_of("../shapes/1942") is None
    with pytest.raises(Unsound, match="There is no table"):
        plan_of("1066")


def faults_of(board, links=(), **boxes):
    features = [
        {
            "properties": {"space": space, "links": [there for here, there in links if here == space]},
            "geometry": mapping(shapely.box(*box)),
        }
        for space, box in boxes.items()
    ]
    return list(faults_in({"features": features}, board))


@pytest.mark.parametrize(
    ("box", "fault"),
    [
        ((50, 0, 100, 50), None),
        ((60, 0, 100, 50), "are neighbours with no border or link"),
        ((50, 47, 100, 100), "have too short a border"),
        ((45, 0, 100, 50), "overlap"),
    ],
)
def test_the_audit_wants_neighbours_to_share_a_border(box, fault):
    faults = faults_of(board_of("A-B"), A=(0, 0, 50, 50), B=box)
    assert [fault in each for each in faults] == ([True] if fault else [])


@pytest.mark.parametrize(
    ("box", "links", "fault"),
    [
        ((60, 0, 100, 50), [], None),
        ((50, 0, 100, 50), [], "share a border"),
        ((52, 0, 100, 50), [], "all but touch"),
        ((60, 0, 100, 50), ["AB", "BA"], "are linked but are not neighbours"),
    ],
)
def test_the_audit_keeps_other_spaces_apart(box, links, fault):
    faults = faults_of(Board({"A": Place(()), "B": Place(())}), links, A=(0, 0, 50, 50), B=box)
    assert [fault in each for each in faults] == ([True] if fault else [])


def test_an_impassable_space_with_no_neighbours_may_border_any():
    board = Board({"A": Place(()), "Marsh": Place((), impassable=True)})
    assert faults_of(board, A=(0, 0, 50, 50), Marsh=(50, 0, 100, 50)) == []
    assert faults_of(board, A=(0, 0, 50, 50)) == ["Marsh is not drawn."]


def test_the_audit_allows_only_the_corners_that_the_board_forces():
    squares = {"A": (0, 0, 50, 50), "B": (50, 0, 100, 50), "C": (50, 50, 100, 100), "D": (0, 50, 50, 100)}
    ring = ("A-B", "B-C", "C-D", "D-A")
    assert faults_of(board_of(*ring), **squares) == []
    assert "B and D meet at a corner that the board does not call for." in faults_of(board_of(*ring, "A-C"), **squares)
