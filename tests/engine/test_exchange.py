import pytest

from adjudicator.errors import Unusable
from adjudicator.exchange import plain, read_position, read_progress, write_position, write_progress
from tests.notation import match, position, position_data


def test_saving_keeps_everything_in_a_position():
    units = {
        "Germany": "Germany: 1 factory (3 damage), 2 tank",
        "sz5": "Germany: 2 transport [1 infantry; Japan: 1 tank], 1 carrier; Japan: 2 fighter",
    }
    extras = {
        "round": 7,
        "control": {"Egypt": "Germany", "Libya": None},
        "flags": ["us-at-war"],
        "held": {"Japan": {"tank": 2}},
        "relations": [{"powers": ["Japan", "Soviet Union"], "stance": "peace"}],
        "links": [["sz5", "sz16"]],
        "winner": "Axis",
    }
    original = position("Japan", units, **extras)
    saved = write_position(original)
    assert read_position(saved) == original
    assert {key: saved[key] for key in extras} == extras


def test_saving_keeps_a_turn_in_progress():
    game = match("Soviet Union", setup="start")
    assert game.submit("buy 2 inf\n4 inf: Karelia -> WRus\nin WRus: retreat after round 1\nroll").status == "waiting"
    assert read_progress(plain(write_progress(game.progress))) == game.progress


def test_optional_keys_may_be_absent_and_unknown_ones_are_passed_over():
    least = {"format": 1, "edition": "1942", "power": "Germany", "units": [], "comment": {"by": "Ann"}}
    assert read_position(least) == position("Germany")


def test_like_entries_are_merged_and_printed_control_is_dropped():
    loose = position("Germany", {"Poland": "Germany: 1 tank, 0 infantry, 2 tank"}, control={"Poland": "Germany"})
    assert loose == position("Germany", {"Poland": "Germany: 3 tank"})


def test_the_case_and_spacing_of_a_name_do_not_matter():
    typed = position("soviet\u00a0union", {"karelia SSR ": "GERMANY: 1 Tank"}, control={"karelia ssr": "germany"})
    assert typed == position(
        "Soviet Union", {"Karelia S.S.R.": "Germany: 1 tank"}, control={"Karelia S.S.R.": "Germany"}
    )


def test_a_factory_belongs_to_whoever_controls_its_territory():
    [factory] = position("Germany", {"India": "United Kingdom: 1 factory"}, control={"India": "Japan"}).units["India"]
    assert factory.power == "Japan"


@pytest.mark.parametrize(
    "units",
    [
        {"sz5": "Germany: 1 battleship; United Kingdom: 1 battleship, 1 transport [2 infantry]"},
        {"sz40": "Soviet Union: 1 carrier; United States: 1 fighter; United Kingdom: 1 fighter"},
        {"Brazil": "Japan: 999 aaa"},
        {"Gibraltar": "United Kingdom: 1 factory"},
        {"sz30": "Japan: 3 fighter"},
    ],
)
def test_an_unlikely_arrangement_can_be_played(units):
    assert match("Germany", units).submit("done").status == "complete"


@pytest.mark.parametrize(
    ("units", "rest", "cause"),
    [
        ({"Ukrain": "Germany: 1 tank"}, {}, "Did you mean Ukraine S.S.R."),
        ({"Poland": "Germans: 1 tank"}, {}, 'It is written "Germany"'),
        ({"Poland": "Germany: 1 cavalry"}, {}, "cavalry"),
        ({"Poland": "Germany: 1 cruiser"}, {}, "cruisers cannot be there"),
        ({"Sahara": "Germany: 1 tank"}, {}, "tanks cannot be there"),
        ({"sz5": "Germany: 1 tank"}, {}, "cargo"),
        ({"sz5": "Germany: 1 transport [2 tank]"}, {}, "cannot carry 2 tanks"),
        ({"sz5": "Germany: 1 carrier [1 fighter]"}, {}, "plain units"),
        ({"sz5": "Germany: 1 cruiser (1 damage)"}, {}, "would be destroyed"),
        ({"Poland": "Germany: 2 factory"}, {}, "holds one factory"),
        ({"Poland": "Germany: 900000 tank"}, {}, "the limit is"),
        ({}, {"format": 2}, "format 1, not 2"),
        ({}, {"treasury": {"Japan": 1, "japan": 2}}, "given twice"),
        ({}, {"round": 0}, "round"),
        ({}, {"treasury": {"Germany": -1}}, "treasury"),
        ({}, {"control": {"sz5": "Germany"}}, "Nobody can control sz5"),
        ({}, {"options": {"victory": "quick"}}, "standard, total or honolulu"),
        ({}, {"technologies": {"Germany": ["rockets"]}}, "rockets"),
        ({}, {"links": [["sz5", "sz5"]]}, "to itself"),
        ({}, {"winner": "Germany"}, "no side"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(units, rest, cause):
    with pytest.raises(Unusable, match=cause):
        read_position(position_data("Germany", units, **rest))
