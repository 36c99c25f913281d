from dataclasses import replace
from io import BytesIO
from itertools import combinations
from xml.etree import ElementTree

import pytest
from PIL import Image
from shapely import LineString, Point, Polygon, box, union_all

from adjudicator.edition import Nation
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.events import BattleBegan, Moved, Withdrew
from adjudicator.opening import opening
from games.maps import colours, symbols
from games.maps.arrows import Route, arrow, routes
from games.maps.diagram import diagram_of
from games.maps.drawing import draw
from games.maps.ground import ground_of
from games.maps.links import links_on
from games.maps.marks import Figure, Text, flattened
from games.maps.png import png_of
from games.maps.svg import svg_of
from tests.maps.positions import crowded, without_shapes
from tests.notation import position

every_edition = pytest.mark.parametrize("name", FOLDERS)


def area(where):
    return box(where.x, where.y, where.x + where.width, where.y + where.height)


def words(tag):
    return [mark.text for mark, _, _ in flattened([tag]) if isinstance(mark, Text)]


def assert_nothing_is_hidden(drawing):
    assert drawing.tags.keys() == drawing.edition.board.places.keys()
    areas = {space: area(tag.box) for space, tag in drawing.tags.items()}
    assert not [(one, other) for one, other in combinations(areas, 2) if areas[one].intersects(areas[other])]
    assert all(box(0, 0, drawing.width, drawing.height).contains(each) for each in areas.values())


@every_edition
def test_no_tag_hides_another_or_a_signpost_in_the_opening(name):
    drawing = draw(opening(edition_named(name)))
    assert_nothing_is_hidden(drawing)
    posts = map(area, links_on(ground_of(drawing.edition, 1.0)).boxes)
    assert not any(post.intersects(area(tag.box)) for post in posts for tag in drawing.tags.values())


@every_edition
def test_no_tag_hides_another_in_a_crowded_game(name):
    assert_nothing_is_hidden(draw(crowded(name)))


def test_a_board_too_crowded_for_its_tags_is_drawn_larger():
    drawing = draw(crowded("1942", share=1))
    assert_nothing_is_hidden(drawing)
    assert drawing.width > draw(opening(drawing.edition)).width


@every_edition
def test_a_tag_lies_on_its_space_or_points_to_it(name):
    drawing = draw(crowded(name))
    pointers = [LineString(mark.path.lines[0]) for mark in drawing.overlay if getattr(mark, "weight", 0) == 0.7]
    for space, tag in drawing.tags.items():
        shape, its = union_all([Polygon(ring).buffer(0) for ring in drawing.spaces[space].path.lines]), area(tag.box)
        assert shape.intersects(its) or any(line.distance(its) < 0.1 and line.intersects(shape) for line in pointers)


def test_a_tag_has_every_stack_by_power_type_and_count():
    units = {
        "Russia": "Germany: 12 infantry, 1 factory (5 damage); Japan: 3 fighter",
        "sz5": "Germany: 2 transport [2 infantry]",
    }
    tags = draw(position("Germany", units, control={"Russia": "Germany"})).tags
    assert words(tags["Russia"]) == ["8", "Russia", "Moscow", "GE", "12", "−5", "JP", "3"]
    assert words(tags["sz5"]) == ["sz5", "GE", "2", "[4", "]"]
    drawn = {mark.path for mark, _, _ in flattened([tags["Russia"]]) if isinstance(mark, Figure)}
    shown = [kind for kind in edition_named("1942").units if symbols.unit(kind, colours.INK).marks[0].path in drawn]
    assert shown == ["infantry", "fighter", "factory"]


def test_only_the_cities_that_count_are_marked():
    def honolulu(victory):
        return "Honolulu" in words(draw(position("Japan", options={"victory": victory})).tags["Hawaiian Islands"])

    assert honolulu("honolulu") and not honolulu("standard")


def test_a_contested_territory_is_striped_in_the_colours_of_both_sides():
    armies = {"Poland": "Soviet Union: 1 infantry; Germany: 1 infantry"}
    drawing = draw(position("Germany", armies, control={"Poland": None}))
    liveries = colours.liveries(drawing.edition)
    assert drawing.spaces["Poland"].fill == liveries["Soviet Union"].tint
    [stripes] = [mark for mark in drawing.overlay if getattr(mark, "stroke", None) == liveries["Germany"].tint]
    poland = Polygon(drawing.spaces["Poland"].path.lines[0]).buffer(0.1)
    assert stripes.path.lines and all(poland.contains(LineString(line)) for line in stripes.path.lines)
    assert "contested" in svg_of(position("Germany", armies, control={"Poland": None}))


def test_a_move_is_an_attack_if_a_battle_follows_at_its_end():
    events = [
        Moved((), ("Germany", "Poland", "Belorussia"), "move", rule=""),
        Moved((), ("Poland", "Belorussia"), "move", rule=""),
        BattleBegan("Belorussia", (), (), rule=""),
        Withdrew("Belorussia", 1, "attacker", (), "Poland", rule=""),
    ]
    assert routes(events) == [Route(False, ("Belorussia", "Poland")), Route(True, ("Germany", "Poland", "Belorussia"))]
    assert words(draw(position("Germany"), events).tags["Belorussia"])[0] == "1"


@every_edition
def test_an_arrow_over_any_border_points_into_the_space_beyond(name):
    ground = ground_of(edition_named(name), 1.0)
    astray = []
    for there, place in ground.board.places.items():
        rings = [Polygon(ring) for ring in ground.outlines[there].lines]
        for here in place.neighbours:
            tip = Point(arrow(ground, Route(True, (here, there))).head[0])
            if sum(ring.contains(tip) for ring in rings) % 2 == 0 and min(tip.distance(r.exterior) for r in rings) > 3:
                astray.append((here, there))
    assert not astray


def test_an_arrow_leaves_by_one_edge_and_comes_in_by_the_other():
    ground = ground_of(edition_named("1942"), 1.0)
    out, back = arrow(ground, Route(False, ("sz56", "sz55", "sz19"))).lines
    assert out[-1][0] == pytest.approx(ground.width, abs=4) and back[0][0] == pytest.approx(0, abs=4)


def test_a_board_with_no_shapes_is_a_diagram_whose_lines_are_its_borders():
    start = without_shapes(opening(edition_named("1942")))
    assert_nothing_is_hidden(draw(start))
    board = start.edition.board
    diagram = diagram_of(board)
    boxes = {space: Polygon(shape.polygons[0].shell) for space, shape in diagram.shapes.items()}
    borders = {frozenset((here, there)) for here in board.places for there in board[here].neighbours}
    assert {frozenset(link.spaces) for link in diagram.links} == borders
    assert not any(one.intersects(other) for one, other in combinations(boxes.values(), 2))
    for link in diagram.links:
        line = LineString(link.lines[0])
        assert {space for space, its in boxes.items() if its.intersects(line)} == set(link.spaces)


@every_edition
def test_the_svg_has_each_space_once_and_nothing_else_takes_a_tap(name):
    svg = ElementTree.fromstring(svg_of(opening(edition_named(name))))
    [tappable] = [child for child in svg if child.get("pointer-events") != "none"]
    assert sorted(each.get("data-space") for each in tappable) == sorted(edition_named(name).board.places)
    assert {each.tag.rpartition("}")[2] for each in svg.iter()} == {"svg", "rect", "g", "path", "text", "title"}
    assert not {"style", "href", "id"} & {attribute for each in svg.iter() for attribute in each.attrib}


def test_the_png_shows_who_controls_a_territory():
    def colours_of(controller):
        png = png_of(draw(position("Germany", control={"Brazil": controller})))
        assert len(png) < 250_000
        return Image.open(BytesIO(png)).convert("RGB")

    drawing = draw(position("Germany"))
    brazil = Polygon(drawing.spaces["Brazil"].path.lines[0]).difference(area(drawing.tags["Brazil"].box)).buffer(-12)
    point = brazil.representative_point()
    for power in ("Japan", "Soviet Union"):
        image = colours_of(power)
        seen = image.getpixel((point.x * image.width / drawing.width, point.y * image.width / drawing.width))
        assert seen == pytest.approx(colours.channels(colours.liveries(drawing.edition)[power].tint), abs=10)


def test_unknown_powers_and_units_get_signs_of_their_own():
    names = ["Germany", "Georgia", "Greece", "Gran Colombia", *(f"G{'e' * length}" for length in range(16))]
    powers = {name: Nation(("Left", "Right")[index % 2]) for index, name in enumerate(names)}
    liveries = colours.liveries(replace(edition_named("1942"), powers=powers)).values()
    assert len({each.code for each in liveries}) == len({each.tint for each in liveries}) == 20
    assert symbols.unit("war-elephant", colours.INK).marks[0].text == "WarEle"
