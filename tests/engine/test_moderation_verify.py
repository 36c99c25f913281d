import json

import pytest

from adjudicator.cli import main
from adjudicator.editions import edition_named
from adjudicator.opening import opening
from adjudicator.verify import verify
from tests.moderated import Moderated

ATTACK = "4 inf, 2 tanks, 1 art: Russia -> WRus\n"


@pytest.fixture(scope="module")
def game():
    game = Moderated(opening(edition_named("1942"))).play(ATTACK + "done")
    game.rule("reopen 1 USSR")
    game.play(ATTACK + "done")
    game.rule("result WRus: USSR: 1 tank")
    game.rule("add 1 submarine for Germany to sz7")
    game.submit("1 inf: Germany -> WRus\ndone")
    game.rule("allow line 1")
    game.rule("add 1 tank for Japan to Japan\nrejudge 1 Germany")
    game.rule("extend 2 days")
    return game.play("done")


def drop_ruling(number):
    return lambda record: record["rulings"].pop(number - 1)


def change_an_edit(record):
    record["rulings"][2]["commands"][0]["units"][0]["count"] = 2


def change_a_result(record):
    record["rulings"][1]["commands"][0]["survivors"][0]["units"][0]["count"] = 2


def waive_another_line(record):
    record["rulings"][3]["commands"][0]["number"] = 2


def waive_without_a_ruling(record):
    record["turns"][2]["submissions"][0]["waived"] = [1]


def call_a_reopening_a_pause(record):
    record["rulings"][0]["commands"] = [{"command": "pause"}]


def call_a_reopening_a_rejudging(record):
    record["rulings"][0]["commands"][0]["command"] = "rejudge"


def change_an_abandoned_die(record):
    faces = record["rulings"][0]["replaced"][0]["rolls"][0]["faces"]
    faces[0] = faces[0] % 6 + 1


def hide_the_abandoned_turns(record):
    record["rulings"][0]["replaced"] = []


def slip_in_an_edit(record):
    record["rulings"][5]["commands"] += record["rulings"][2]["commands"]


def name_no_such_space(record):
    record["rulings"][2]["commands"][0]["space"] = "Atlantis"


def keep_too_many(record):
    record["rulings"][4]["kept"] = 99


def spend_dice_in_passing(record):
    record["rulings"][5]["spent"] = ["2/Germany"]


def declare_a_winner(record):
    record["position"]["winner"] = "Axis"


def test_a_moderated_game_holds_and_lists_its_rulings(game):
    verdict = game.verified()
    assert (verdict.turns, len(verdict.rulings), verdict.notes) == (3, 6, [])
    assert verdict.rulings[0].splitlines()[1:] == ["    reopen 1 Soviet Union", "    (abandoned: 1/Soviet Union)"]


@pytest.mark.parametrize(
    ("forge", "named"),
    [
        *((drop_ruling(number), "") for number in range(1, 6)),
        (change_an_edit, "Ruling 3"),
        (change_a_result, "Ruling 2"),
        (waive_another_line, "Ruling 4"),
        (waive_without_a_ruling, "1/United Kingdom"),
        (call_a_reopening_a_pause, "Ruling 1"),
        (call_a_reopening_a_rejudging, "Ruling 1"),
        (change_an_abandoned_die, "the key gives"),
        (hide_the_abandoned_turns, "Ruling 1"),
        (slip_in_an_edit, "Ruling 6"),
        (name_no_such_space, "Ruling 3"),
        (keep_too_many, "Ruling 5"),
        (spend_dice_in_passing, "Ruling 6"),
        (declare_a_winner, "current position"),
    ],
)
def test_a_tampered_ruling_is_named(game, forge, named):
    record = game.json()
    forge(record)
    mismatch = verify(record).mismatch
    assert mismatch and named in mismatch


def test_a_record_from_before_there_were_rulings_holds():
    record = Moderated(opening(edition_named("1942"))).play(ATTACK + "done").json()
    for turn in record["turns"]:
        del turn["amendments"]
    assert verify(record).mismatch is None


def test_mailed_commitments_catch_a_record_that_was_rewritten_whole(game, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    abandoned, second = game.json()["rulings"][0]["replaced"][0], game.json()["turns"][0]["commitment"]
    mail = f"Commitment:\r\n{second[:30]}=\r\n{second[30:]}\r\nKey {abandoned['key']}"
    (tmp_path / "mail").write_text(mail)
    (tmp_path / "true").write_text(json.dumps(game.json()))
    (tmp_path / "false").write_text(json.dumps(Moderated(game.start).play(ATTACK + "done").json()))
    assert main(["verify", "true", "--commitments", "mail", "--commitment", abandoned["commitment"].upper()]) == 0
    printed = capsys.readouterr().out
    assert "Ruling 4, by Mo" in printed and "allow line 1" in printed and "3 commitments" in printed
    assert (main(["verify", "false"]), main(["verify", "false", "--commitments", "mail"])) == (0, 1)
    assert second in capsys.readouterr().out
    assert main(["verify", "true", "--commitment", "abc"]) == 2
