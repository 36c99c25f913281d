"""Commands outside a turn, drafts, questions and teams."""

import json

import pytest

from adjudicator.verify import verify
from games import referee
from games.models import Play, Seat
from games.press import press_for
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, body

CAT = "cat@example.org"
THREE = [f"USSR={ANN}", f"UK, United States={CAT}", f"Axis={BOB}"]
DRAFT = "buy 1 tank\nplace 1 tank in Russia\n"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Hi,\nHelp!\nThanks, Bob", "play an empty turn"),
        ("status", "Orders are due within 72 hours"),
        ("Board.", "Karelia S.S.R."),
        ("odds 1 inf vs 1 inf", "The attacker captures   25.0%"),
        ("odds 3 inf", "need an attacker and a defender"),
        ("odds 3 elves vs 1 inf", "elves"),
        ("press to Frnace: done", "Frnace"),
        ("press to all:", "message is missing"),
        ("press to allies: hello", "No other seat"),
        ("I have thought about it for a long time, and your tanks shall not\npass", "No orders were found"),
        ("confirm resign", "nothing to confirm"),
    ],
)
def test_a_command_is_answered_out_of_turn_and_plays_nothing(club, text, answer):
    before = club.record
    assert answer in body(club.write(BOB, text))
    assert club.record == before and len(club.inbox(ANN)) == 1


def test_a_command_works_from_any_door(club):
    seat = club.game.seats.last()
    submission = referee.submit(seat, None, "press to all: hello", key="1")
    club.work()
    submission.refresh_from_db()
    assert (submission.status, submission.answer) == ("command", "Your press was sent to all.")
    assert [press.text for press in press_for(club.game)] == ["hello"]


@pytest.mark.parametrize(("to", "readers"), [("allies", {CAT}), ("Japan", {BOB}), ("all", {BOB, CAT})])
def test_press_reaches_its_audience_alone_and_is_never_orders(db, to, readers):
    club = Club(seats=THREE)
    club.write(ANN, f"Press to {to}: <b>take</b> #1\nbuy 8 infantry\ndone\n\nThanks, Ann")
    told = {address for address in (BOB, CAT, MODERATOR) if "#1\n> buy 8 infantry" in body(club.inbox(address)[-1])}
    assert told == readers and not Play.objects.exists()
    assert {seat.player.email for seat in club.game.seats.all() if press_for(club.game, [seat])} == readers | {ANN}
    assert press_for(club.game).exists() == (to == "all")
    assert "&lt;b&gt;take" in club.inbox(min(readers))[-1].get_body(("html",)).get_content()


def test_press_under_a_turn_goes_only_if_the_turn_does(club):
    assert "not carried out" in body(club.write(ANN, "buy 99 tanks\ndone\npress to all: Your move"))
    club.write(ANN, "done\npress to all: Your move")
    assert club.position.power == "Germany" and club.game.press.count() == 1


def test_an_appeal_goes_to_the_moderator(club):
    assert "appeal 1" in body(club.write(ANN, "appeal: my tank\ndone\n"))
    assert "> my tank\n> done" in body(club.inbox(MODERATOR)[-1]) and not Play.objects.exists()


def test_resigning_needs_confirmation_and_ends_a_game_for_two(club):
    assert "the Axis win" in body(club.write(ANN, "resign\n"))
    assert club.game.open_prompt
    club.write(ANN, "confirm resign\n")
    assert "the Axis have won" in body(club.inbox(BOB)[-1])
    assert "The game is over" in body(club.write(BOB, "done\n"))
    assert club.record["seed"] == "a seed" and verify(club.record).mismatch is None


def test_a_seat_that_leaves_its_allies_is_for_the_moderator_to_fill(db):
    club = Club(seats=THREE)
    club.write(ANN, "resign\n")
    club.write(ANN, "confirm resign\n")
    assert "find another" in body(club.inbox(MODERATOR)[-1])
    assert "You have resigned" in body(club.write(ANN, "done\n")) and club.record["seed"] is None


def test_play_draft_plays_the_draft_whose_answer_it_replies_to(club):
    assert "no clean draft" in body(club.write(ANN, "play draft\n"))
    first = club.write(ANN, DRAFT)
    club.write(ANN, "buy 1 infantry\nplace 1 infantry in Russia\n")
    club.write(ANN, "buy 99 tanks\n")
    assert "not clear which draft" in body(club.write(ANN, "play draft\n"))
    club.write(ANN, "Play draft\n", In_Reply_To=first["Message-ID"])
    assert (club.position.power, club.position.treasury["Soviet Union"]) == ("Germany", 42)


def test_a_draft_can_be_played_through_combat(club):
    club.write(ANN, ATTACK)
    club.write(ANN, "play draft\nroll\n")
    assert club.game.open_prompt.kind == "rest"


def test_anyone_in_a_team_plays_and_all_get_the_reports(db):
    club = Club(seats=[f"Allies={ANN}, {CAT}", f"Axis={BOB}"])
    club.write(CAT, DRAFT, Cc=ANN)
    assert (len(club.inbox(ANN)), len(club.inbox(CAT))) == (1, 2)
    club.write(ANN, "play draft\n")
    assert "Soviet Union:" in body(club.inbox(CAT)[-1]) and club.position.treasury["Soviet Union"] == 42
    assert Seat.objects.played_by(club.game.seats.first().players[1]).count() == 1


def test_the_defender_is_asked_with_the_dice_so_far_and_the_answer_resumes_the_turn(club):
    club.write(BOB, "defending anywhere: ask once\n")
    club.write(ANN, ATTACK + "noncombat\nmove 1 infantry from Novosibirsk to Russia\ndone\n")
    question = body(club.inbox(BOB)[-1])
    assert "YOUR ANSWER IS NEEDED" in question and "[West Russia/1/attacker]" in question
    assert "Novosibirsk" not in json.dumps(club.record["turns"]) and verify(club.record).mismatch is None
    assert "not your turn" in body(club.write(ANN, "done\n"))
    assert "refused" in body(club.write(BOB, "lose 7 bombers\n"))

    to = club.reply_address(BOB)
    club.write(BOB, "Hello,\nlose tank\n\nThanks,\nBob\n")
    assert club.position.power == "Germany"
    [given] = (answer for answer in club.record["turns"][0]["answers"] if answer["by"] == "answer")
    assert "Germany tank" in given["choice"]
    assert "earlier mail" in body(club.write(BOB, "lose tank\n", to))
    assert verify(club.record).mismatch is None


def test_standing_orders_sent_during_a_question_do_not_change_that_turn(club):
    club.write(BOB, "defending anywhere: ask once\n")
    club.write(ANN, ATTACK + "done\n")
    club.write(BOB, "defending anywhere: ask\n")
    assert "defending anywhere: ask\n" in body(club.write(BOB, "default\n"))
    assert club.position.power == "Germany"


def test_errors_that_an_answer_brings_to_light_go_to_the_attacker(club):
    club.write(BOB, "defending anywhere: ask once\n")
    club.write(ANN, ATTACK + "noncombat\nmove 9 infantry from Vologda to Russia\ndone\n")
    assert "line 3" not in body(club.write(BOB, "default\n"))
    assert "line 3" in body(club.inbox(ANN)[-1])
    club.write(ANN, "done\n")
    assert club.position.power == "Germany" and verify(club.record).mismatch is None
