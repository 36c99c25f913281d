"""A club's own terms of victory."""

import tomllib

import pytest
from msgspec.structs import replace

from adjudicator.boards.club import File, as_played
from adjudicator.boards.writing import as_toml
from adjudicator.editions import FOLDERS, edition_named
from adjudicator.exchange import read_position, write_position
from adjudicator.match import Match
from adjudicator.opening import opening
from adjudicator.progress import Progress
from tests.boards.samples import TEXTS, changed, read

FRONT = """\
space,kind,owner,value,marks,neighbours,units
Albion,,United States,9,capital; city,Gaul,6 infantry
Gaul,,Germany,2,city,Albion; Saxony; Alps,
Saxony,,Germany,9,capital; city,Gaul,6 infantry
Alps,,,,impassable,Gaul,
"""
TERMS = "axis,victory,,3,,,\nAllies,Victory,,2,one-of=Gaul; Saxony,,\n"
STATED = [{"side": "Axis", "cities": 3}, {"side": "Allies", "cities": 2, "one-of": ["Gaul", "Saxony"]}]
SUDDEN = '[sudden]\nname = "Sudden death"\neffects = [{ does = "victory", side = "Axis", all-of = ["Albion"] }]'


def played(edition, board, rules=None):
    """The edition, and the warnings about victory."""
    warnings = []
    files = File("front.csv", board.encode()), rules and File("ours.toml", rules.encode())
    return as_played(edition_named(edition), *files, warnings.append), [each for each in warnings if "terms" in each]


def standings(edition):
    return edition.procedure.standings(read_position(write_position(opening(edition))))


def test_a_sheet_and_toml_state_the_same_terms():
    tables, _ = read(FRONT + TERMS)
    assert tables["victory"] == STATED == tomllib.loads(as_toml(tables))["victory"]
    assert read(as_toml(tables), "front.toml")[0] == tables


def test_triplea_gives_the_victory_that_is_turned_on():
    settings = {"Total Victory": "false", "Axis Total Victory VCs": 9}
    settings |= {"Honorable Surrender": "true", "Axis Honorable Victory VCs": 2}
    written = "".join(f'<property name="{name}" value="{value}"/>' for name, value in settings.items())
    tables, _ = read(changed("xml", "</game>", f"<propertyList>{written}</propertyList></game>")[0])
    assert tables["victory"] == [{"side": "Axis", "cities": 2}]
    assert "victory" not in read(TEXTS["xml"])[0]


@pytest.mark.parametrize("name", FOLDERS)
def test_the_terms_of_a_board_replace_those_of_the_edition(name):
    axis, allies = sorted(edition_named(name).sides, key=lambda side: side == "Allies")
    edition, warnings = played(name, FRONT + TERMS.replace("axis", axis))
    assert not warnings
    assert standings(edition) == [
        f"{axis}: 2 of the 3 cities needed (Gaul and Saxony).",
        f"{allies}: 1 of the 2 cities needed (Albion); Gaul or Saxony needed (not held).",
    ]


@pytest.mark.parametrize("name", FOLDERS)
def test_a_side_wins_on_the_terms_of_the_board_when_the_round_ends(name):
    edition, _ = played(name, FRONT + "Allies,victory,,,one-of=Gaul; Saxony,,")
    start = replace(opening(edition), agenda=(), power="Germany", control={"Gaul": "United States"})
    game, turns = Match(Progress.at(start), "seed"), []
    while not game.position.winner and game.position.round == 1:
        turns.append(game.position.power)
        ruling = game.submit("done")
        assert ruling.status == "complete"
    assert game.position.winner == "Allies" and turns[0] == "Germany" and "United States" in turns
    assert (ruling.events[-1].side, ruling.events[-1].reason) == ("Allies", "Gaul")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ("Axis,victory,,4,,,", "The Axis need 4 cities to win, and the board has 3."),
        ("Axis,victory,,,all-of=Alps,,", "The Axis need Alps to win, and nobody can hold it."),
        ("Axis,victory,,,all-of=Gual,,", "Did you mean Gaul?"),
        ("Axis,victory,,,Gaul,,", 'marked all-of=SPACE or one-of=SPACE, not "Gaul"'),
        ("Axis,victory,,,,,", "need a number of cities, all-of or one-of"),
        ("Germany,victory,,2,,,", 'are for a side, Axis or Allies, not "Germany"'),
    ],
)
def test_terms_that_cannot_be_met_or_read_are_refused_by_their_line(row, fault):
    tables, findings = read(FRONT + row)
    assert not tables and any(each.line == 6 and fault in each.message for each in findings.errors)


@pytest.mark.parametrize(
    ("name", "lack"),
    [
        ("north-quabbin", "3 of the 12 cities needed"),
        ("1942", "3 of the 9 victory cities needed"),
        ("classic", "a combined income of 20; 84 would win"),
        ("1914", "which must include London or Paris"),
    ],
)
def test_an_edition_s_terms_that_a_board_cannot_meet_are_named(name, lack):
    warnings = played(name, FRONT)[1]
    assert len(warnings) == 2 and all("cannot win, even with every territory" in each for each in warnings)
    assert lack in " ".join(warnings)


def test_terms_that_are_met_at_the_start_are_named():
    (warning,) = played("1942", FRONT + TERMS.replace(",3,", ",2,"))[1]
    assert "The Axis meet their terms at the start: 2 of the 2 cities" in warning


def test_the_terms_of_house_rules_replace_those_of_the_board():
    edition, (warning,) = played("north-quabbin", FRONT + TERMS, SUDDEN)
    assert standings(edition) == ["Axis: Albion needed (not held)."]
    assert "ours.toml: warning: The Allies cannot win, even with every territory: there are no terms" in warning
