"""Bids, real dice, and moving a game."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from adjudicator.opening import with_bids
from games import ledger
from games.models import Game
from games.reports.text import forum_text
from tests.moderation.court import TWO_BATTLES, Court, front
from tests.service.mails import ANN, BOB, MODERATOR
from tests.web.visitors import signed_in, words


def run(*arguments):
    call_command(*map(str, arguments), stdout=StringIO())


def test_newgame_takes_what_leagues_play_with(db):
    people = ["--moderator", MODERATOR, "--seat", f"Allies={ANN}", "--seat", f"Axis={BOB}"]
    league = ["--bid", "Germany=9", "--low-luck", "--no-research", "--real-dice", "--guard-results"]
    run("newgame", "cup", "--edition", "classic", *people, *league)
    game = Game.objects.get()
    start = ledger.current_position(game)
    assert start.bids == {"Germany": 9} and game.guards_results
    assert all(start.options[name] for name in ("low-luck", "no-research", "real-dice"))


def test_a_bid_is_placed_before_the_first_round(db):
    court = Court(with_bids(front(), {"Germany": 7}))
    assert "Germany to place a bid of 7 IPCs" in court.last(BOB).body
    assert "your bid of 7 IPCs" in words(signed_in(BOB).get("/games/test/orders/"))
    court.write(BOB, "place 2 infantry in West Russia\ndone")
    assert court.units("West Russia") == {("Germany", "infantry"): 5} and "YOUR TURN" in court.last(ANN).body
    assert "The bid of Germany" in forum_text(court.last(ANN).reports.get())
    court.verify()


def test_the_moderator_enters_real_dice(db):
    court = Court(front(options={"real-dice": True}))
    court.write(ANN, "move 2 infantry from Caucasus to Ukraine\ndone")
    assert "to roll 2 dice" in court.last(MODERATOR).body
    assert "not your turn" in court.write(ANN, "dice 1 1\ndone")
    assert "2 dice, not 1" in court.ask("dice 1\napply")
    court.ask("dice 1 1\napply")
    court.ask("dice 6 5\napply")
    assert court.units("Ukraine S.S.R.") == {("Soviet Union", "infantry"): 2}
    assert [roll["faces"] for roll in court.rolls("Ukraine")] == [[1, 1], [6, 5]]
    assert "YOUR TURN" in court.last(BOB).body and court.game.reports.filter(kind="turn").count() == 1
    court.verify()


def test_a_game_is_exported_imported_and_played_on(court, tmp_path):
    court.write(BOB, "defending anywhere: lose tank")
    court.write(ANN, f"{TWO_BATTLES}done")
    court.write(ANN, "press to all: well fought")
    court.rule("result West Russia: Germany: 1 infantry\ndeputy cat@example.org")
    court.write(BOB, "appeal: thank you")
    record, old = court.record, court.reply_address(BOB)
    run("exportgame", "test", tmp_path / "game.json")
    with pytest.raises(CommandError, match="already a game"):
        run("importgame", tmp_path / "game.json")

    run("importgame", tmp_path / "game.json", "--name", "moved")
    court.game = Game.objects.get(name="moved")
    assert court.record == record | {"game": "moved"}
    assert court.reply_address(BOB) != old and "lose tank" in court.last(BOB).body
    assert court.game.press.get().recipients.get().player.email == BOB
    court.rule("dismiss 1", "cat@example.org")
    court.write(BOB, "done")
    assert court.position.power == "United Kingdom"


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda data: data["rows"][0]["fields"].update(seed="another"), "does not replay"),
        (lambda data: data["rows"][0]["fields"].update(novelty=1), "newer version"),
        (lambda data: data["people"].clear(), "damaged"),
        (lambda data: data.pop("rows"), "rows"),
    ],
)
def test_a_spoilt_export_is_refused_and_nothing_is_stored(court, tmp_path, spoil, why):
    court.write(ANN, f"{TWO_BATTLES}done")
    run("exportgame", "test", path := tmp_path / "game.json")
    spoil(data := json.loads(path.read_text()))
    path.write_text(json.dumps(data))
    with pytest.raises(CommandError, match=why):
        run("importgame", path, "--name", "moved")
    assert Game.objects.count() == 1
