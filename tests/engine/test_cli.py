import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

from adjudicator.cli import main
from tests.notation import position_data
from tests.records import random_game, record_of

ATTACK = "buy 2 inf\n4 inf, 1 art: Karelia -> WRus\n4 inf, 2 tanks: Russia -> WRus\n"
REST = "place 2 inf in Russia\ndone\n"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command among files given by keyword, and gives its status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(command, *more, **files):
        for name, content in ({"start": position_data("Soviet Union", setup="start")} | files).items():
            Path(name).write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        status = main([*command.split(), *more])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return run


def judged(run, arguments, **files):
    status, printed = run(f"judge {arguments} --json", **files)
    result = json.loads(printed)
    return status, [each["status"] for each in result["submissions"]], result


def test_new_takes_every_choice_of_options(run):
    names = ("victory", "setup", "sz16-closed", "escorts")
    for choice in product(("standard", "total", "honolulu"), ("standard", "tournament"), (False, True), (False, True)):
        options = dict(zip(names, choice, strict=True))
        status, printed = run("new 1942", *(f"--option={name}={value}".lower() for name, value in options.items()))
        assert (status, json.loads(printed)["options"]) == (0, options)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("new 1066", "1942"),
        ("new 1942 --option escorts", "NAME=VALUE"),
        ("new 1942 --option escort=true", "escorts"),
        ("new 1942 --option victory=quick", "honolulu"),
        ("new 1942 --option escorts=true --option escorts=false", "twice"),
        ("show missing", "missing"),
        ("judge start . --seed x", "directory"),
        ("judge start orders --seed x --standing orders", "POWER=FILE"),
        ("judge start orders --seed x --standing Italy=orders", "Italy"),
        ("judge start orders --seed x --standing Germany=orders", "defending"),
        ("odds 1942 tnak inf", "Did you mean tank"),
        ("verify start", "record"),
    ],
)
def test_an_unusable_argument_gets_its_cause_and_status_2(run, command, cause):
    status, printed = run(command, orders=ATTACK)
    assert status == 2 and cause in printed


@pytest.mark.parametrize(
    "command", ["show bad", "judge bad orders --seed x", "judge start orders --dice bad", "verify bad"]
)
@pytest.mark.parametrize(
    "content",
    ["", "{", "[]", "null", "{}", '{"a": [1.5]}', '{"a": [1], "a": [2]}', '{"\\ud800": []}', "[" * 9999, "9" * 9999],
    ids=lambda content: content[:20],
)
def test_a_broken_file_gets_a_message_and_status_2(run, command, content):
    status, printed = run(command, bad=content, orders=ATTACK + "roll")
    assert status == 2 and printed.startswith("adjudicator: ")


def test_each_file_is_a_submission_and_the_last_sets_the_status(run):
    files = {"faulty": "\nbuy 99 inf\ndone", "draft": ATTACK, "roll": ATTACK + "roll", "rest": REST, "next": "done"}
    status, statuses, result = judged(run, "start faulty draft roll rest next --seed x", **files)
    assert (status, statuses) == (0, ["rejected", "draft", "waiting", "complete", "complete"])
    assert result["submissions"][0]["errors"][0]["line"] == 2
    assert result["rolls"][0].keys() == {"label", "faces"}
    assert result["position"]["power"] == "United Kingdom"
    assert judged(run, "start next faulty --seed x")[:2] == (1, ["complete", "rejected"])


def test_an_unplaced_unit_after_the_dice_is_an_error_of_no_line(run):
    status, statuses, result = judged(run, "start orders --seed x", orders=ATTACK + "done")
    assert (status, statuses, result["submissions"][0]["errors"][0]["line"]) == (1, ["waiting"], None)


def test_a_waiting_turn_resumes_from_its_saved_position(run):
    whole = judged(run, "start orders --seed x", orders=ATTACK + REST)[2]
    saved = judged(run, "start orders --seed x", orders=ATTACK + "roll")[2]["position"]
    status, statuses, resumed = judged(
        run, "saved again rest --seed x", saved=saved, again="buy 1 inf\ndone", rest=REST
    )
    assert (status, statuses, resumed["rolls"]) == (0, ["rejected", "complete"], [])
    assert resumed["position"] == whole["position"]

    saved["units"].pop()
    assert run("judge saved rest --seed x", saved=saved)[0] == 2


def test_standing_orders_and_scripted_dice_decide_a_battle(run):
    files = {
        "board": position_data(
            "Germany", {"West Russia": "Germany: 1 tank", "Russia": "Soviet Union: 1 infantry, 1 tank"}
        ),
        "orders": "1 tank: WRus -> Russia\ndone",
        "dice": {"Russia/1/attacker": [1], "Russia/1/defender": [1.0, 1]},
        "secret": "defending anywhere: lose tank",
    }
    for standing, survivor in (("", "tank"), ("--standing USSR=secret", "infantry")):
        [entry] = judged(run, f"board orders --dice dice {standing}", **files)[2]["position"]["units"]
        assert entry["unit"] == survivor
    status, printed = run("judge board orders --dice dice", dice={"Russia/1/attacker": [1]})
    assert status == 2 and "Russia/1/defender" in printed


def test_orders_after_a_win_are_rejected(run):
    won = position_data("Germany", winner="Axis")
    assert judged(run, "won orders --seed x", won=won, orders="done")[:2] == (1, ["rejected"])


def test_an_oversized_order_file_is_rejected_and_not_unusable(run):
    status, printed = run("judge start orders --seed x", orders="buy 1 inf\n" * 100_000)
    assert status == 1 and "64 kB" in printed


def test_the_report_and_the_board_are_printed_for_people(run):
    status, printed = run("judge start orders --seed x", orders=ATTACK + REST)
    assert status == 0 and "complete" in printed and "West Russia" in printed
    status, printed = run("show start")
    assert status == 0 and "Karelia S.S.R." in printed and "4 infantry" in printed


def test_odds_are_exact_and_only_land_is_captured(run):
    on_land = json.loads(run("odds 1942 --json", "1 infantry", "1 infantry")[1])
    chances = [on_land[name] for name in ("attacker_survives", "defender_survives", "attacker_captures")]
    assert chances == pytest.approx([1 / 4, 5 / 8, 1 / 4])
    assert "attacker_captures" not in json.loads(run("odds 1942 dd dd --json")[1])
    assert json.loads(run("odds 1942 inf inf --bombard bb --json")[1])["attacker_captures"] > 1 / 4
    assert "25.00%" in run("odds 1942 inf inf")[1]


def test_verify_tells_a_true_record_from_a_changed_one(run):
    game, played = random_game(0, turns=2)
    record = record_of(game, [ruling for _, ruling in played])
    assert run("verify record", record=record)[0] == 0
    record["position"]["treasury"]["Japan"] += 1
    status, printed = run("verify record", record=record)
    assert status == 1 and "does not hold" in printed


def test_judging_imports_nothing_slow(run):
    run("show start", orders=ATTACK + REST)
    command = [sys.executable, "-X", "importtime", "-m", "adjudicator", "judge", "start", "orders", "--seed", "x"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "adjudicator.judge" in imports and not any(name in imports for name in ("numpy", "rapidfuzz", "django"))
