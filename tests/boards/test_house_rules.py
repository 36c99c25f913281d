import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adjudicator.boards.findings import Findings
from adjudicator.boards.house_rules import read_house_rules
from adjudicator.editions import edition_named
from adjudicator.exchange import read_position, write_position
from adjudicator.opening import opening
from tests.boards.samples import ISLES, TEXTS, changed

RULES = tomllib.loads(TEXTS["rules"])


def read(text, edition="north-quabbin"):
    findings = Findings()
    return read_house_rules(text, edition_named(edition).customised(ISLES), findings), findings


def test_sound_rules_give_their_tables():
    tables, findings = read(TEXTS["rules"])
    assert (tables, findings.listed()) == (RULES, [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('name = "Cheap', 'nmae = "Cheap', 'In the rule "cheap-tanks": there is no key "nmae" here.'),
        ('"Cheap tanks"', "3", "text is needed, not a whole number"),
        ('"Cheap tanks"', '"Cheap\\u0000"', "a control character"),
        ('"Cheap tanks"', '"???"', '"???" is no name'),
        ('"cost"', '"price"', '"price" is not one of the choices'),
        ('"cost"', '"setup"', "needs a space, a power and a unit"),
        ('"cost"', '"revolution"', 'has no value "revolution"'),
        ('unit = "tank"', 'unit = "tanker"', 'there is no unit called "tanker"'),
        ('power = "Germany"', 'power = "Prussia"', 'In the rule "tribute": there is no power called "Prussia"'),
        ('does = "cash"', 'does = "money"', 'there is no mechanism "money"'),
        ("after income", "after lunch", 'not "after lunch"'),
        ("ipcs = 7", 'ipcs = "seven"', "a whole number is needed, not text"),
        ("ipcs = 7", "ipc = 7", 'there is no key "ipc" here'),
        ("ipcs = 7", "when = { raining = true }", 'there is no condition "raining"'),
        ("ipcs = 7", "ipcs = ", "This is not TOML"),
        ("city & own", "city & not Mordor", 'In the rule "dug-in": there is no place called "Mordor"'),
        ("defence = 3", "defense = 3", '"defense" is not one of the choices'),
        ("[cheap-tanks]", 'repeal = ["unit-cavalyr"]\n[cheap-tanks]', "Did you mean unit-cavalry?"),
        ("[cheap-tanks]", 'title = "Ours"\n[cheap-tanks]', "must stand under a rule's [heading]"),
        ('needs = ["Gaul"]', 'repeal = ["unit-cavalry"]', "repeal must stand above the first rule"),
    ],
)
def test_a_fault_is_named_by_its_rule_and_line(old, new, message):
    text, line = changed("rules", old, new)
    tables, findings = read(text)
    (error,) = findings.errors
    assert (tables, error.line) == ({}, line)
    assert message in error.message


def test_every_fault_is_named_at_once():
    text = TEXTS["rules"].replace("move =", "speed =").replace("defence", "defense").replace('"Germany"', '"Prussia"')
    assert [line.partition(":")[0] for line in read(text)[1].listed()] == ["line 8", "line 18", "line 19"]


def test_a_rule_that_is_switched_off_or_replaces_another_is_a_warning():
    tables, findings = read(TEXTS["rules"].replace("Gaul", "Thule").replace("[dug-in]", "[core-desert]"))
    assert tables and findings.listed() == [
        'line 6: warning: "tribute" is switched off: the board lacks Thule.',
        'line 16: warning: "core-desert" replaces the edition\'s rule of that id.',
    ]


def test_rules_that_spoil_the_opening_are_refused():
    text = '[navy]\nvalues = [{ point = "setup", space = "Gaul", power = "Germany", unit = "cruiser", add = 1 }]'
    assert "No game can start with these rules. In Gaul: cruisers cannot be there." in read(text)[1].listed()


def test_the_order_of_a_stored_positions_keys_does_not_matter():
    start = opening(edition_named("north-quabbin").customised(ISLES, RULES))
    reordered = json.loads(json.dumps(write_position(start)), object_pairs_hook=lambda pairs: dict(pairs[::-1]))
    assert read_position(reordered).edition is start.edition


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.floats(0, 1), st.integers(0, 12), st.text('"[]{}=.,&\na1', max_size=3))
def test_a_damaged_file_gives_rules_or_a_reason(where, cut, junk):
    at = int(where * len(TEXTS["rules"]))
    tables, findings = read(TEXTS["rules"][:at] + junk + TEXTS["rules"][at + cut :])
    assert bool(tables) != bool(findings.errors)
