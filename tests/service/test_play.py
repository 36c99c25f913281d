"""Playing by mail, with the worker's jobs done in process."""

import json

import pytest
from django.core import mail as django_mail

from adjudicator.verify import verify
from games.demo import SCRIPT
from games.mail import intake
from games.models import Play, StandingOrders, Submission
from tests.notation import position
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, body, compose, pdfs


def test_each_seat_gets_the_opening_report_and_an_address_of_its_own(club):
    [ann], [bob], [moderator] = club.inbox(ANN), club.inbox(BOB), club.inbox(MODERATOR)
    assert list(pdfs(ann)) == list(pdfs(bob)) == ["test-opening.pdf"]
    assert ann["Reply-To"] != bob["Reply-To"]
    assert "YOUR TURN" in body(ann) and "YOUR TURN" not in body(bob)
    assert club.record["turns"][0]["commitment"] in body(bob)
    assert f"United States: {ANN}\n" in body(moderator)


def test_a_refusal_names_each_faulty_line_and_goes_only_to_its_author(club):
    before = club.record
    answer = club.write(ANN, "Hi all,\n\nbuy 9 infantry\nmove 2 tanks from Russia to Ukrain\ndone\n")
    assert "line 3: buy 9 infantry" in body(answer) and "You can afford 8 infantry" in body(answer)
    assert "line 4: move 2 tanks" in body(answer) and "Did you mean Ukraine S.S.R.?" in body(answer)
    assert club.record == before
    assert len(club.inbox(BOB)) == 1


def test_errors_after_the_dice_go_only_to_their_author(club):
    answer = club.write(ANN, ATTACK + "noncombat\nmove 9 infantry from Vologda to Russia\ndone\n")
    assert "line 3" in body(answer) and pdfs(answer)
    report = club.inbox(BOB)[-1]
    assert pdfs(report) and "Vologda" not in body(report)
    assert '"origin": "Vologda"' not in json.dumps(club.record)
    assert club.position.power == "Soviet Union"
    club.write(ANN, "done\n")
    assert club.position.power == "Germany"


def test_a_mail_delivered_twice_plays_once(club):
    club.write(ANN, "done\n")
    club.write(BOB, "done\n")
    to = club.reply_address(ANN)
    raw = compose(ANN, to, "done\n")
    fates = [intake.receive(ANN, to, raw).fate for _ in range(2)]
    club.work()
    assert fates == ["submitted", "repeat"]
    assert (club.position.power, Play.objects.count()) == ("Japan", 3)


def test_without_a_message_id_a_repeat_is_known_by_its_content(club):
    to = club.reply_address(ANN)
    raw = compose(ANN, to, "buy 1 infantry\n", Message_ID=None)
    assert [intake.receive(ANN, to, raw).fate for _ in range(2)] == ["submitted", "repeat"]


def test_a_second_done_cannot_play_the_seats_next_power(db):
    club = Club(position("United States", setup="start"))
    club.post(ANN, "done\n")
    club.post(ANN, "done\n")
    club.work()
    assert club.position.turn_name == "2/Soviet Union"
    assert "answers an earlier mail" in body(club.inbox(ANN)[-1])


def test_orders_from_the_wrong_seat_change_nothing(club):
    before = club.record
    assert "It is not your turn" in body(club.write(BOB, "done\n"))
    assert club.record == before


def test_a_strangers_mail_is_held_and_only_the_seat_is_told_and_only_once(club):
    before, to = club.record, club.reply_address(ANN)
    mails = [club.post(sender, "done\n", to) for sender in ("stranger@example.org", BOB)]
    club.work()
    assert [mail.fate for mail in mails] == ["held", "held"]
    assert club.record == before
    assert [mail.to for mail in django_mail.outbox[3:]] == [[ANN]]


def test_an_address_is_known_whatever_its_case(club):
    club.post("Ann@Example.ORG", "done\n", club.reply_address(ANN).upper(), From='"Ann, A." <Ann@Example.ORG>')
    club.work()
    assert club.position.power == "Germany"


def test_a_bare_done_after_a_draft_is_refused_and_pass_plays_an_empty_turn(club):
    assert "only checked" in body(club.write(ANN, ATTACK))
    assert "would play an empty turn" in body(club.write(ANN, "done\n"))
    assert club.position.power == "Soviet Union"
    club.write(ANN, "Pass.\n")
    assert club.position.power == "Germany"


def test_standing_orders_come_at_any_time_and_stay_secret_until_they_act(club):
    old_address = club.reply_address(BOB)
    club.write(ANN, "done\n")
    answer = club.write(BOB, "defending West Russia: lose tank\n", old_address)
    assert "defending West Russia: lose tank" in body(answer)
    assert club.position.power == "Germany"
    for _ in range(4):
        club.play("done\n")
    club.write(ANN, ATTACK + "done\n")

    choices = [answer for answer in club.record["turns"][5]["answers"] if answer["power"] == "Germany"]
    assert choices[0]["choice"][0] == "Germany tank"
    assert '"lose"' not in json.dumps(club.record)
    assert not any("lose tank" in body(mail) for mail in club.inbox(ANN))


def test_standing_orders_sent_after_the_attack_do_not_change_it(club):
    club.post(ANN, ATTACK + "done\n")
    club.post(BOB, "defending West Russia: lose tank\n")
    club.work()
    assert {answer["by"] for answer in club.record["turns"][0]["answers"]} == {"default"}


@pytest.mark.parametrize(
    ("sender", "text"),
    [
        (BOB, "defending West Rusia: lose tank\n"),
        (BOB, "defending anywhere: lose tank\ndefending Poland: retreat after round 1\n"),
        (ANN, "defending anywhere: lose tank\nbuy 99 tanks\ndone\n"),
    ],
)
def test_faulty_standing_orders_are_explained_and_not_kept(club, sender, text):
    assert "line " in body(club.write(sender, text))
    assert not StandingOrders.objects.exists()


def test_the_record_of_an_open_turn_has_no_key_no_plan_and_no_comment(club):
    club.write(ANN, ATTACK + "in West Russia: retreat if odds below 17%  # do not tell Bob\nroll\n")
    record = club.record
    [turn] = record["turns"]
    assert turn["key"] is None and turn["rolls"] and record["seed"] is None
    assert not any(secret in json.dumps(record) for secret in ("odds", "Bob", "example.org"))
    key = club.game.turns.get().key.hex()
    assert not any(key in body(mail) for mail in club.inbox(ANN) + club.inbox(BOB))
    assert verify(record).mismatch is None


@pytest.mark.parametrize("seed", ["one", "two", "three"])
def test_the_demo_game_is_won_whatever_the_dice_and_then_takes_no_orders(db, seed):
    club = Club(seed=seed)
    for orders in SCRIPT["submissions"]:
        club.play(orders)
    assert club.position.winner == "Axis"
    assert list(pdfs(club.inbox(BOB)[-1])) == ["test-01-united-states.pdf", "test-round-01.pdf"]
    assert "The game is over" in body(club.write(ANN, "done\n"))
    assert club.record["seed"] == seed
    assert verify(club.record).mismatch is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("buy 1 infantry\n" * 1001, "1,000"),
        ("buy 1 infantry # " + "x" * 70_000, "64 kB"),
        ("buy 1000 infantry\ndone\n", "999"),
        ("buy 1 \0 infantry <b>&\ndone\n", "line 1"),
    ],
    ids=["lines", "bytes", "count", "control characters"],
)
def test_orders_past_a_limit_get_a_clear_refusal(club, text, cause):
    assert cause in body(club.write(ANN, text))
    assert Submission.objects.get().status == "rejected"
