import json
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from adjudicator.cli import main
from adjudicator.editions import FOLDERS, edition_named
from tests.boards.samples import FOLDER, ISLES, TEXTS, read

MANUAL = (FOLDER.parent.parent / "docs/boards.md").read_text("utf-8")
DUEL = """\
space,owner,value,marks,neighbours,units
Gaul,Germany,9,capital; city,Albion,6 infantry
Albion,United States,9,capital; city,Gaul,6 infantry
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command among the samples and files given by keyword, and gives its status, output and errors."""
    monkeypatch.chdir(shutil.copytree(FOLDER, tmp_path / "club", ignore=shutil.ignore_patterns("*.py*")))

    def run(command, **files):
        for name, content in files.items():
            Path(name).write_text(content, "utf-8")
        return main(command.split()), *capsys.readouterr()

    return run


def test_check_gives_0_for_warnings_1_for_errors_and_2_for_what_it_cannot_read(run):
    status, printed, _ = run("check isles.csv")
    assert status == 0 and printed.endswith("isles.csv: 7 spaces, 0 errors and 4 warnings.\n")
    status, printed, _ = run("check faulty", faulty=TEXTS["csv"].replace("desert", "dessert"))
    assert status == 1 and printed.startswith('line 4: There is no mark "dessert"')
    assert run("check missing") == (2, "", "adjudicator: missing: No such file or directory.\n")
    assert run("check book", book="PK\x03\x04")[0] == 2


def test_check_prints_only_the_board_as_toml(run):
    status, printed, remarks = run("check isles.csv --toml")
    assert (status, tomllib.loads(printed)) == (0, ISLES) and "7 spaces" in remarks
    assert run("check faulty --toml", faulty=TEXTS["csv"] + "Thule,ice")[:2] == (1, "")


def test_check_tells_house_rules_from_a_board(run):
    assert "switched off: the board lacks Gaul" in run("check house-rules.toml --edition 1942")[1]
    status, printed, of_the_board = run("check house-rules.toml --board isles.csv")
    assert status == 0 and printed.endswith("house-rules.toml: 3 house rules, 0 errors and 2 warnings.\n")
    assert printed.count("cannot win") == 2 and "cannot win" not in of_the_board


def test_a_position_carries_its_board_and_house_rules(run):
    start = run("new 1942 --board duel --house-rules house-rules.toml", duel=DUEL)[1]
    Path("duel").unlink(), Path("house-rules.toml").unlink()
    status, printed, _ = run("judge start turn turn --seed any --json", start=start, turn="done")
    position = json.loads(printed)["position"]
    assert (status, position["treasury"]["Germany"]) == (0, 9 + 9 + 7)
    assert run("new 1942 --position later", later=json.dumps(position))[0] == 0
    assert "Gaul" in run("show later")[1]


def test_a_position_is_given_house_rules_unless_it_has_others(run):
    command = "new 1942 --position start --house-rules house-rules.toml"
    status, printed, _ = run(command, start=run("new 1942")[1])
    assert status == 0 and "tribute" in json.loads(printed)["house_rules"]
    status, _, error = run(command, start=printed.replace('"ipcs": 7', '"ipcs": 8'))
    assert status == 2 and "differ from those that you gave" in error


def test_no_game_starts_on_a_faulty_board(run):
    status, printed, error = run("new 1942 --board duel", duel=DUEL.replace("6 infantry", "6 ents"))
    assert (status, printed) == (2, "") and error.startswith("adjudicator: duel has 2 errors.\nline 2: ")
    status, _, error = run("new 1942 --board duel --option setup=tournament", duel=DUEL)
    assert status == 2 and "which this board lacks" in error


@pytest.mark.parametrize("edition", FOLDERS)
def test_every_edition_plays_on_a_board_that_lacks_all_its_places(run, edition):
    command = f"selfplay {edition} --board duel --house-rules ours --games 2 --rounds 5 --json"
    tally = json.loads(run(command, duel=DUEL, ours=TEXTS["rules"].partition("[tribute]")[0])[1])
    assert tally["problems"] == [] and tally["turns"] > 2


def test_rules_lists_every_rule_with_its_status(run):
    rows = json.loads(run("rules north-quabbin --json")[1])
    assert sorted(row["id"] for row in rows) == sorted(edition_named("north-quabbin").rulebook.rules)
    assert all((row["status"] == "enforced") == (row["reason"] is None) for row in rows)
    for form in ("", "--markdown"):
        printed = run(f"rules north-quabbin {form}")[1]
        assert all(row["id"] in printed for row in rows)


def test_the_status_of_a_rule_depends_on_the_board(run):
    rules = TEXTS["rules"] + '[truce]\nname = "A | B"\nmoderator = "It is a matter of honour."\n'

    def statuses(more):
        rows = json.loads(run(f"rules 1942 --json --house-rules ours {more}", ours=rules, duel=DUEL)[1])
        return {row["id"]: (row["status"], row["reason"]) for row in rows if row["id"] != "dug-in"}

    assert statuses("") == {
        "cheap-tanks": ("enforced", None),
        "tribute": ("needs-board", "The board lacks Gaul."),
        "truce": ("moderator", "It is a matter of honour."),
    }
    assert statuses("--board duel")["tribute"] == ("enforced", None)
    assert run("rules 1942 --house-rules ours")[1].endswith("4 rules: 2 enforced, 1 needs-board and 1 moderator.\n")
    page = run("rules 1942 --house-rules ours --markdown")[1]
    assert "| `truce` | moderator | **A \\| B**. `invoke a b [in SPACE]` *It is a matter of honour.* |" in page


def test_a_printed_game_loads_nothing_of_this():
    script = "import sys; from adjudicator.cli import main; main(['new', '1942']); print(*sys.modules, file=sys.stderr)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr
    assert "adjudicator.opening" in loaded and not re.search("adjudicator.boards|rulebook|tomlkit|defusedxml", loaded)


def test_the_manuals_two_boards_are_the_same():
    (sheet, _), (tables, _) = map(read, re.findall(r"```\w+ board\n(.*?)```", MANUAL, re.S))
    assert sheet == tables != {}


def test_the_manuals_house_rules_are_played(run):
    page = (FOLDER.parent.parent / "docs/house-rules.md").read_text("utf-8")
    edition, rules = re.search(r"```toml house-rules (\S+)\n(.*?)```", page, re.S).groups()
    start = run(f"new {edition} --house-rules ours", ours=rules)[1]
    turn = "buy 2 cruisers\nplace 2 cruisers in sz4\ndone"
    status, printed, _ = run("judge start turn --seed any --json", start=start, turn=turn)
    assert (status, json.loads(printed)["position"]["treasury"]["Soviet Union"]) == (0, 24 - 2 * 10 + 24 + 5)
