"""The clock, appeals, people and consent."""

from datetime import timedelta

from django.db.models import F

from games import computer, ledger
from games.models import Game, Prompt
from tests.moderation.court import TWO_BATTLES, Court
from tests.service.mails import ANN, BOB, MODERATOR

CAT = "cat@example.org"
GIFT = "reason: a slip of mine\nset treasury Soviet Union to 50\napply"


def seated(**settings):
    """The moderator plays the Allies."""
    return Court(seats=[f"Allies={MODERATOR}", f"Axis={BOB}"], **settings)


def test_an_appeal_stops_the_clock_until_every_one_is_answered(court):
    due = court.game.open_prompt.deadline
    court.write(ANN, "appeal: the map is wrong")
    court.write(BOB, "appeal: no, it is not")
    Game.objects.update(paused_at=F("paused_at") - timedelta(days=5))
    assert "appeal 1 and appeal 2" in court.ask("resume")
    court.rule("uphold 1")
    assert court.game.paused_at and "Appeal 1, from" in court.last(BOB).body
    court.rule("dismiss 2")
    assert not court.game.paused_at and (court.game.open_prompt.deadline - due).days == 5
    assert [appeal.status for appeal in court.game.appeals.all()] == ["upheld", "dismissed"]


def test_a_pause_outlasts_an_appeal(court):
    court.rule("pause")
    court.write(ANN, "appeal: why?")
    court.rule("dismiss 1")
    assert court.game.paused_at
    court.rule("resume")
    assert not court.game.paused_at


def test_a_deadline_is_extended(court):
    due = court.game.open_prompt.deadline
    court.rule("extend 2 days")
    assert court.game.open_prompt.deadline == due + timedelta(days=2)


def test_skip_plays_an_empty_turn(court):
    court.rule("skip\nextend 1 day\nset treasury Japan to 3")
    assert court.position.power == "Germany"


def test_skip_does_not_fall_on_the_next_player_if_the_late_one_gets_in_first(court):
    court.post(ANN, "done")
    assert "moved on" in court.ask("reason: late\nskip\napply")
    assert court.position.power == "Germany"


def test_a_replaced_player_loses_the_seat_and_their_standing_orders(court):
    court.write(ANN, "defending anywhere: lose tank")
    old = court.reply_address(ANN)
    court.post(MODERATOR, f"reason: gone\nreplace Soviet Union with {CAT}\napply", court.desk_address)
    court.write(ANN, "done", old)  # already in the queue when the ruling is made
    assert court.write(ANN, "done", old) is None and court.write(CAT, "done", old) is None
    assert court.position.power == "Soviet Union" and not court.last(ANN).reply_address
    assert "lose tank" not in "".join(mail.body for mail in court.mails(CAT)) and CAT not in str(court.record)
    court.write(CAT, "done")
    assert court.position.power == "Germany"


def test_the_computer_takes_over_a_seat(court):
    court.rule("replace Soviet Union with computer")
    computer.play(court.game.pk)
    court.work()
    assert ledger.seat_of(court.game, "Soviet Union").is_computer and court.record["turns"][0]["submissions"]


def test_a_deputy_rules_and_the_moderator_is_told(court):
    assert court.ask("help", CAT) is None
    court.rule(f"deputy {CAT}")
    assert court.last(CAT).reply_address.address == court.desk_address
    court.rule("pause", CAT)
    assert "Ruling 2, by a deputy moderator" in court.last(MODERATOR).body


def test_resend_brings_the_newest_report(court):
    court.write(ANN, "done")
    court.rule("resend Germany")
    again = court.mails(BOB).get(subject="Sent again")
    assert [report.filename for report in again.reports.all()] == ["test-01-soviet-union.pdf"]


def test_a_moderator_who_plays_needs_the_other_sides_word(db):
    court = seated()
    assert "when the Axis agree" in court.ask(GIFT) and "after:  50 IPCs" in court.last(BOB).body
    assert "not for you" in court.write(MODERATOR, "agree")
    assert "by itself" in court.write(BOB, "defending anywhere: ask\nagree")
    assert court.position.treasury["Soviet Union"] == 10
    court.write(BOB, "I agree.")
    assert court.position.treasury["Soviet Union"] == 50
    assert "No ruling is waiting" in court.write(BOB, "agree")
    court.rule("pause")
    court.verify()


def test_orders_sent_to_the_moderators_address_are_pointed_to_the_seats(db):
    court = seated()
    assert "reply to a mail that was sent to that seat" in court.ask("buy 3 infantry\ndone")
    assert court.position.power == "Soviet Union"


def test_consent_is_to_one_proposal_on_one_board(db):
    court = seated()
    court.ask(GIFT)
    court.ask(GIFT.replace("50", "99"))
    assert "say which" in court.write(BOB, "agree")
    court.write(MODERATOR, "done")
    assert "lapses" in court.write(BOB, "agree 1") and not court.game.rulings.exists()


def test_a_moderator_who_plays_cannot_go_round_by_a_deputy_or_a_skip(db):
    court = seated()
    court.rule(f"deputy {CAT}")
    assert "when the Axis agree" in court.ask(GIFT, CAT)
    court.write(MODERATOR, "done")
    assert "when the Axis agree" in court.ask("reason: hurry\nskip\napply")
    Prompt.objects.update(deadline=F("deadline") - timedelta(days=9))
    court.rule("skip")
    assert court.position.power == "United Kingdom"


def test_a_game_can_guard_rolled_results_from_any_moderator(db):
    court = Court(guards_results=True)
    court.write(ANN, f"{TWO_BATTLES}done")
    court.rule("set treasury Japan to 3")
    court.ask("reason: x\nresult West Russia: Germany: 1 infantry\napply")
    court.write(BOB, "agree")
    assert court.position.controller("West Russia") == "Soviet Union"
    court.write(ANN, "agree 1")
    assert court.position.controller("West Russia") == "Germany"
    court.verify()
