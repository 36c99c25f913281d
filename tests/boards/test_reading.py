import csv
import io
import tomllib
from copy import deepcopy
from pathlib import Path

import pytest

import adjudicator.editions
from adjudicator.boards.writing import as_toml
from adjudicator.editions import FOLDERS, edition_named
from tests.boards.samples import ISLES, TEXTS, changed, read

SHEET = TEXTS["csv"]
ROWS = list(csv.reader(io.StringIO(SHEET)))


def saved(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def cells(change):
    return [ROWS[0], *([change(column, cell) for column, cell in zip(ROWS[0], row, strict=True)] for row in ROWS[1:])]


SAVINGS = {
    "as it is": SHEET,
    "UTF-8 with a mark": SHEET.encode("utf-8-sig"),
    "UTF-16 with tabs": saved(delimiter="\t").encode("utf-16"),
    "UTF-16 without a mark": SHEET.encode("utf-16-be"),
    "Windows-1252 with semicolons": saved(delimiter=";").encode("cp1252"),
    "a sep line": "sep=;\r\n" + saved(delimiter=";"),
    "a title": saved([["Our board, 2nd draft"], [], *ROWS]),
    "all in quotes": saved(quoting=csv.QUOTE_ALL),
    "an old Mac's line ends": saved(lineterminator="\r"),
    "empty rows and columns": saved([["", *row, "", ""] for row in ROWS] + [[""] * 10] * 3),
    "columns reversed, in capitals": saved([[cell.upper() for cell in ROWS[0][::-1]], *(r[::-1] for r in ROWS[1:])]),
    "rows reversed": saved([ROWS[0], *ROWS[:0:-1]]),
    "3.0": saved(cells(lambda column, cell: cell + ".0" if column == "value" and cell else cell)),
    "3,00": saved(cells(lambda column, cell: cell + ",00" if column == "value" and cell else cell), delimiter=";"),
    "3.00E+00": saved(cells(lambda column, cell: f"{int(cell):.2E}" if column == "value" and cell else cell)),
    "a total": SHEET + "Total,,24\n",
    "smart quotes and no-break spaces": SHEET.replace("'", "’").replace(" ", "\u00a0"),
    "accents apart": SHEET.replace("ô", "o\u0302"),
    "padding": saved(cells(lambda column, cell: f" {cell} ")),
    "lists on several lines": saved(cells(lambda column, cell: cell.replace("; ", "\n"))),
    "other spellings": SHEET.replace("neighbours", "Neighbors")
    .replace("sz1", "Sea Zone 1")
    .replace("Germany", "GERMANS"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_sheet_gives_the_same_board_however_it_is_saved(saving):
    tables, findings = read(SAVINGS[saving])
    assert (tables, findings.errors) == (ISLES, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_toml_gives_its_own_tables(encoding):
    assert read(TEXTS["toml"].replace("\n", "\r\n").replace(" =", "\u00a0=").encode(encoding))[0] == ISLES


def test_a_sheet_is_written_as_our_toml():
    assert as_toml(read(SHEET)[0]) == TEXTS["toml"]


@pytest.mark.parametrize("name", FOLDERS)
def test_an_editions_own_board_passes_and_survives_being_written(name):
    path = Path(adjudicator.editions.__file__).parent / FOLDERS[name] / "board.toml"
    tables, findings = read(path.read_bytes(), edition=name)
    assert findings.listed() == []
    assert edition_named(name).customised(board=tables).board.places == edition_named(name).board.places
    assert tomllib.loads(as_toml(tables)) == {key: table for key, table in tables.items() if table}


def test_triplea_gives_the_board_in_our_names():
    expected = deepcopy(ISLES) | {"regions": {}, "straits": []}
    spaces = expected["spaces"]
    spaces["Albion"]["city"], spaces["Saxony"]["city"] = "Albion", "Saxony"
    del spaces["Albion"]["aliases"], spaces["Dunes"]["overflyable"]
    assert read(TEXTS["xml"])[0] == expected
    assert read(TEXTS["xml"].replace("attach", "attatch").replace("Attach", "Attatch"))[0] == expected


@pytest.mark.parametrize(
    ("written", "warning"),
    [
        ('<player name="Pirates"', 'No power answers to "Pirates"'),
        ('unitType="zeppelin"', '"zeppelin" is left out'),
        ('"infantry" territory="1 Sea Zone"', "transports start empty"),
        ("originalOwner", '"originalOwner" is left out'),
        ("unitAttachment", '"UnitAttachment" is left out'),
        ("<resourceInitialize>", "Starting money is left out"),
    ],
)
def test_what_triplea_has_and_we_leave_out_is_named_by_line(written, warning):
    text, line = changed("xml", written, written)
    assert any(each.line == line and warning in each.message for each in read(text)[1].warnings)


GLOBAL = """\
space,kind,value,owner,marks,neighbours,units
United Kingdom,land,6,United Kingdom,capital=United Kingdom; city,India,United Kingdom: 1 factory; 1 aaa
India,land,3,United Kingdom,capital=United Kingdom,United Kingdom; Himalayas; Sweden,1 minor-factory
Himalayas,land,0,China,impassable; capital=China,India
Sweden,land,3,Strict Neutral,,India; Olgiy,Strict Neutral: 6 infantry
Olgiy,land,0,Mongolia,,Sweden; Ulaanbaatar,Mongolia: 2 mechanized-infantry
Ulaanbaatar,land,0,Mongolia,,Olgiy; Iraq
Iraq,land,2,Pro-Axis Neutral,,Ulaanbaatar; sz1,Pro-Axis Neutral: 3 infantry
sz1,sea,,,convoy,Iraq
"""


def test_a_sheet_of_the_1940_games_is_put_in_the_editions_terms():
    tables, findings = read(GLOBAL)
    spaces = {space: {key: row[key] for key in row.keys() - {"neighbours"}} for space, row in tables["spaces"].items()}
    assert spaces["United Kingdom"]["setup"] == {"United Kingdom": {"factory": 2, "aaa": 1}}
    assert spaces["India"] == {"value": 3, "owner": "United Kingdom", "setup": {"United Kingdom": {"factory": 1}}}
    assert spaces["Himalayas"] == {"impassable": True}
    assert spaces["Sweden"] == {
        "value": 3,
        "owner": "Sweden",
        "capital": "Sweden",
        "setup": {"Sweden": {"infantry": 6}},
    }
    assert spaces["Olgiy"] == {"minor": True, "colony_of": "Ulaanbaatar", "setup": {"Neutral": {"halftrack": 2}}}
    assert spaces["Iraq"] == {"value": 2, "minor": True, "setup": {"Neutral": {"infantry": 3}}}
    assert {each.line for each in findings.warnings} == {2, 3, 4, 5, 9, None}


@pytest.mark.parametrize(("edition", "mark"), [("classic", "neutral"), ("1942", "impassable")])
def test_a_neutral_gets_the_mark_that_its_edition_uses(edition, mark):
    sheet = "space,owner,neighbours,units\nGaul,Germany,Swabia,\nSwabia,Strict Neutral,Gaul,2 infantry\n"
    tables, findings = read(sheet, edition=edition)
    assert tables["spaces"]["Swabia"] == {mark: True, "neighbours": ["Gaul"]}
    assert findings.listed()[0].startswith("line 3: warning: Neutral units are left out")


def test_a_sheet_of_the_editions_own_map_takes_its_regions_canals_and_straits():
    board = edition_named("north-quabbin").board
    rows = [(space, "sea" if it.sea else "", it.owner, ";".join(it.neighbours)) for space, it in board.places.items()]
    tables, findings = read(saved([("space", "kind", "owner", "neighbours"), *rows]))
    taken = edition_named("north-quabbin").customised(tables).board
    assert (taken.regions, taken.straits, taken.capitals) == (board.regions, board.straits, board.capitals)
    assert taken.canals == board.canals
    assert "This is the map of North Quabbin" in findings.listed()[-1]
