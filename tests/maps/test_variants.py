"""What only a large variant or a club's own board calls for."""

from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from adjudicator.board import Board, Place
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.opening import opening
from adjudicator.report.document import Map
from adjudicator.report.survey import board as board_tables
from adjudicator.units import Stack
from games.maps import colours, symbols
from games.maps.drawing import draw
from games.maps.ground import ground_of
from games.maps.marks import Placed, Text, flattened
from games.reports.pdf import render
from tests.maps.test_drawing import assert_nothing_is_hidden, words

EDITION = edition_named("north-quabbin")
START = opening(EDITION)


def with_units(space, *stacks):
    return replace(START, units={**START.units, space: stacks})


def on_board(places):
    return replace(START, edition=changed(EDITION, board=Board(places, EDITION.board.canals.values())))


@pytest.mark.parametrize("name", FOLDERS)
def test_each_kind_of_unit_has_a_sign_of_its_own(name):
    def sign(kind):
        marks = flattened(symbols.unit(kind, colours.INK).marks)
        return tuple(mark.text if isinstance(mark, Text) else mark.path.lines for mark, _, _ in marks)

    kinds = edition_named(name).units
    assert len(set(map(sign, kinds))) == len(kinds)


def test_the_legend_lists_a_lettered_kind_only_while_it_is_on_the_board():
    def legend(position):
        return words(Placed(draw(position).legend(1000), 0, 0))

    aboard = Stack("Germany", "transport", 1, cargo=(Stack("Germany", "heavy-tank", 1),))
    assert {*EDITION.powers, "tank"} <= {*legend(START)} and "heavy-tank" not in legend(START)
    assert "heavy-tank" in legend(with_units("sz112", aboard))


def test_a_minor_neutral_shows_its_army_until_it_is_taken():
    assert words(draw(START).tags["Yugoslavia"]) == ["2", "Yugoslavia", "N", "5"]
    taken = replace(START, control={"Yugoslavia": "Italy"})
    assert words(draw(taken).tags["Yugoslavia"]) == ["2", "Yugoslavia", "IT"]


def test_a_token_is_starred_unless_it_is_secret():
    def tag(token):
        fleet = Stack("Germany", "transport", 2), Stack("Germany", "transport", 1, tokens=(token,))
        return words(draw(with_units("sz112", *fleet)).tags["sz112"])

    assert tag("ace") == ["sz112", "GE", "2", "1", "*"]
    assert tag(min(EDITION.rulebook.secret_tokens)) == ["sz112", "GE", "3"]


def test_a_border_that_a_club_adds_is_a_link_on_the_map():
    position = on_board(EDITION.board.with_links([("Sicily", "Southern Italy")]).places)
    ground = ground_of(position.edition, 1.0)
    [(start, end)] = ground.links["Sicily", "Southern Italy"]
    assert not ground.is_diagram and ground.holds("Sicily", start) and ground.holds("Southern Italy", end)
    assert_nothing_is_hidden(draw(position))


def test_a_clubs_board_that_loses_a_border_is_a_diagram():
    places = dict(EDITION.board.places)
    for here, there in (("Eire", "Scotland"), ("Scotland", "Eire")):
        places[here] = replace(places[here], neighbours=tuple({*places[here].neighbours} - {there}))
    position = on_board(places)
    assert ground_of(position.edition, 1.0).is_diagram
    assert_nothing_is_hidden(draw(position))


def test_a_clubs_board_with_other_spaces_is_a_diagram():
    places = {
        "Orange": Place(("Athol",), owner="Germany", setup={"Germany": {"heavy-tank": 2}}),
        "Athol": Place(("Orange",), minor=True, setup={"Neutral": {"infantry": 3}}),
        "Reservoir": Place((), impassable=True),
    }
    position = replace(on_board(places), units={"Orange": (Stack("Germany", "heavy-tank", 2),)}, control={})
    drawing = draw(position)
    assert ground_of(position.edition, 1.0).is_diagram and words(drawing.tags["Athol"]) == ["Athol", "N", "3"]
    assert_nothing_is_hidden(drawing)


def test_the_largest_map_leaves_a_report_small_enough_to_mail():
    assert len(render("club", "The opening", [Map(START, [], "", []), *board_tables(START)])) < 300_000
