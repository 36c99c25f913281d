from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator.errors import Unusable
from adjudicator.limits import MAX_BOARD_BYTES, MAX_BOARD_LINES, MAX_FAULTS, MAX_SPACES
from tests.boards.samples import TEXTS, changed, read

# Each change makes one error, on the line that was changed.
FAULTS = [
    ("toml", '["sz1"]', '["sz1", "Gaul"]', "Albion borders Gaul, but not the other way round. Add Albion"),
    ("toml", '"Dunes", "Saxony"', '"Dunes", "Saxonny"', 'There is no "Saxonny". Did you mean Saxony?'),
    ("toml", '["sz1"]', '["sz1", "Albion"]', "Albion cannot border itself"),
    ("toml", "[spaces.Dunes]", "[spaces.Albion]", "This is given twice"),
    ("toml", "value = 3", "value = = 3", "This is not TOML"),
    ("toml", "value = 3", "a." * 50 + "value = 3", "nested too deeply"),
    ("toml", '"Berlin"', "“Berlin”", "straight quotation marks"),
    ("toml", "value = 3", 'value = "three"', '"spaces.Gaul.value" must be a whole number'),
    ("toml", "value = 3", "value = -3", "from 0 to 999"),
    ("toml", "value = 3", "valeu = 3", 'There is no key "valeu". Did you mean value?'),
    ("toml", "value = 3", "straits = []", "straits must stand above the first table"),
    ("toml", 'owner = "Germany"', 'owner = "Germny"', "Did you mean Germany?"),
    ("toml", "tank = 1", "tnak = 1", "Did you mean tank?"),
    ("toml", "tank = 1", "destroyer = 1", "Gaul is land, so destroyers cannot start there"),
    ("toml", "submarine = 1", "tank = 1", "sz2 is sea, so tanks cannot start there"),
    ("toml", "factory = 1", "factory = 9", "holds 2 factories"),
    ("toml", 'capital = "Germany"', 'capital = "United Kingdom"', "two capitals, Albion and Saxony"),
    ("toml", "setup.Germany = { infantry", "setup.Neutral = { infantry", "Gaul is not a minor neutral"),
    ("toml", '["England"]', '["Gaul"]', '"Gaul" already names a space, on line 32'),
    ("toml", '"Berlin"', '"<b>Berlin</b>"', "A name has only letters"),
    ("toml", '"Gaul", "Saxony"]', '"Gaul", "Saxonia"]', "Did you mean Saxony?"),
    ("toml", '["Albion", "Gaul"]]', '["Albion"]]', "A strait is two names"),
    ("toml", '["Albion", "Gaul"]]', '["Gaul", "Gaul"]]', "cannot join Gaul to itself"),
    ("toml", "value = 3", 'convoy = "Germany"', "Gaul is land, where convoy has no meaning"),
    ("toml", "value = 3", 'colony_of = "Saxony"', "which must be minor"),
    ("toml", "value = 3", "minor = true", "Gaul is minor, so it has no owner"),
    ("toml", "value = 3", "overflyable = true", "Gaul is not impassable"),
    ("csv", "neighbours", "next to", "No column is headed neighbours"),
    ("csv", ",units", ",units,Space", "Two columns give the space"),
    ("csv", ",sz1,", ",sz1; Saxony,", "Add Albion to the neighbours of Saxony on line 6"),
    ("csv", "Dunes; Saxony", "Dune; Saxony", "Did you mean Dunes?"),
    ("csv", "Gaul,land,3", "Gaul,lnad,3", 'land or sea, not "lnad"'),
    ("csv", "Gaul,land,3", "Gaul,land,3.5", 'A value is a whole number from 0 up, not "3.5"'),
    ("csv", "Gaul,land,3", 'Gaul,land,"1,000"', "A value is a whole number"),
    ("csv", "3,Germany", "3,Mordor", 'There is no power called "Mordor"'),
    ("csv", "desert", "dessert", 'There is no mark "dessert". Did you mean desert?'),
    ("csv", "desert", "desert=no", "stands alone"),
    ("csv", "desert", "region", "written region=NAME"),
    ("csv", "city=Berlin", "city=Berlin; city=Bonn", "has the mark city twice"),
    ("csv", "Germany: 1 submarine", "1 submarine", "Units are written"),
    ("csv", "Germany: 1 submarine", "Germany: 1 submarine, 1 cruiser", "more cells than the header"),
    ("csv", "1 tank", "1 cruiser", "Gaul is land, so cruisers cannot start there"),
    ("csv", "1 tank", "1000 tanks", "from 0 to 999"),
    ("csv", '1 tank"', "1 tank", "quotation marks do not pair"),
    ("csv", "convoy=United Kingdom", "", "both a value and a convoy's power"),
    ("xml", 't2="Dunes"', 't2="Dunnes"', "Did you mean Dunes?"),
    ("xml", '<info name="Isles" version="1"/>', "<info name=Isles/>", "This is not XML"),
    ("xml", 'SYSTEM "game.dtd"', '[<!ENTITY a "aaaa">]', "XML entities are not read"),
    ("xml", 'value="8"', 'value="lots"', '"lots" is not a whole number'),
    ("xml", 'value="Germans"', 'value="British"', "two capitals"),
    ("xml", '"Gaul" owner="Germans"', '"Gaul" owner="Germens"', "Did you mean Germany?"),
    ("xml", '"Saxony" owner="Germans"', '"Albion" owner="Germans"', "Albion already has an owner"),
    ("xml", '"armour" territory', '"carrier" territory', "Gaul is land, so carriers cannot start there"),
    ("xml", '"armour" territory', '"armoor" territory', "Did you mean tank?"),
]


@pytest.mark.parametrize(("kind", "old", "new", "message"), FAULTS)
def test_a_fault_is_named_by_its_line(kind, old, new, message):
    text, line = changed(kind, old, new)
    tables, findings = read(text, f"board.{kind}")
    (error,) = set(findings.errors)
    assert (tables, error.line) == ({}, line)
    assert message in error.message


def test_every_fault_is_named_at_once_in_the_order_of_the_file():
    sheet = TEXTS["csv"].replace("1 tank", "1 tnak").replace("desert", "dessert") + "GAUL,land\n"
    lines = read(sheet)[1].listed()
    assert [line.partition(":")[0] for line in lines[:3]] == ["line 4", "line 5", "line 9"]
    assert '"GAUL" already names a space, on line 5' in lines[2]


def test_an_item_of_a_long_list_has_its_own_line():
    text, line = changed("toml", '["Albion", "Côte', '[ # "a [comment"\n  "Albion",\n\n  "Albino",\n  "Côte')
    assert [error.line for error in read(text)[1].errors] == [line + 3]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('joins = ["sz1", "sz2"]', 'joins = ["sz1", "Gaul"]', "Grand Canal must join two sea zones"),
        ('needs = ["Gaul"]', "needs = []", "Grand Canal needs one or more territories"),
    ],
)
def test_a_canal_joins_two_zones_and_needs_land(old, new, message):
    (error,) = read(changed("toml", old, new)[0])[1].errors
    assert error.line == 3 and message in error.message


def test_a_space_that_cannot_be_reached_is_only_a_warning():
    tables, findings = read(TEXTS["csv"] + "Thule,land,1\n")
    assert "Thule" in tables["spaces"]
    assert "line 9: warning: Thule cannot be reached from the other spaces." in findings.listed()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04" + bytes(50), "Save the sheet as CSV"),
        (b"\xd0\xcf\x11\xe0" + bytes(50), "Save the sheet as CSV"),
        ("<Workbook/>", "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
        (b"#" * (MAX_BOARD_BYTES + 1), "limit of 2 MB"),
        ("\n" * (MAX_BOARD_LINES + 1), "limit of 50,000 lines"),
        ("space,neighbours\n" + "".join(f"a{n},\n" for n in range(MAX_SPACES + 1)), "limit of 1,000 spaces"),
        ("space,neighbours,units\na,," + "Germany: 999 tanks;" * 21, "limit of 20,000 units"),
        ("<game>" + "<a/>" * 50_000, "limit of 50,000 elements"),
    ],
    ids=range(9),
)
def test_what_is_no_board_or_is_past_a_limit_is_refused(content, message):
    with pytest.raises(Unusable, match=message):
        read(content)


def test_checking_stops_after_many_errors():
    findings = read("space,neighbours\n" + "".join(f"a{n},nowhere\n" for n in range(500)))[1]
    assert findings.listed()[MAX_FAULTS:] == [f"Checking stopped after {MAX_FAULTS} errors."]


@pytest.mark.parametrize("kind", ["toml", "csv", "xml"])
@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.floats(0, 1), st.integers(0, 40), st.text("\"'[]{}=.,;:#<>/ \n\\a1", max_size=4))
def test_a_damaged_file_gives_a_board_or_a_reason(kind, where, cut, junk):
    at = int(where * len(TEXTS[kind]))
    with suppress(Unusable):
        tables, findings = read(TEXTS[kind][:at] + junk + TEXTS[kind][at + cut :], f"board.{kind}")
        assert bool(tables) != bool(findings.errors)
