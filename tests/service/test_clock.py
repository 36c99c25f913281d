"""Deadlines, with a clock that the tests move."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from adjudicator.errors import Refusal
from adjudicator.verify import verify
from games import clock, health, tasks, timing
from games.commands.dates import read_day
from games.mail import outbox
from games.models import Heartbeat, Tick
from games.timing import Pace
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, body

START = datetime(2027, 3, 1, 12, tzinfo=UTC)


class Time:
    now = START

    def runs(self, club, hours):
        """With the service up all along."""
        self.now += timedelta(hours=hours)
        Tick.objects.update_or_create(pk=1, defaults={"swept_at": self.now - timedelta(seconds=5)})
        self.jumps(club, 0)

    def jumps(self, club, hours):
        self.now += timedelta(hours=hours)
        for _ in range(2):
            clock.sweep()
            club.work()


@pytest.fixture
def time(monkeypatch, db):
    moved = Time()
    monkeypatch.setattr(timezone, "now", lambda: moved.now)
    monkeypatch.setattr(outbox, "due", lambda: outbox.OutgoingMail.objects.filter(due_at__isnull=False, last_error=""))
    return moved


def headings(club, address):
    return list(club.game.mails.filter(recipient=address).order_by("id").values_list("subject", flat=True))[1:]


def test_a_late_player_is_reminded_given_grace_and_then_reported_once(time):
    club = Club()
    assert "The deadline is Thursday 4 March 2027, 12:00 UTC" in body(club.inbox(ANN)[0])
    time.runs(club, 47)
    assert headings(club, ANN) == []
    time.runs(club, 1)
    assert headings(club, ANN) == ["A reminder"]
    time.runs(club, 24)
    assert "You have until Friday 5 March 2027, 12:00 UTC" in body(club.inbox(ANN)[-1])
    time.runs(club, 23)
    assert headings(club, MODERATOR) == []
    time.runs(club, 1)
    time.runs(club, 500)
    assert headings(club, ANN) == ["A reminder", "You are late", "Your time has run out"]
    assert (headings(club, MODERATOR), headings(club, BOB)) == (["A player is late"], [])
    club.write(ANN, "done\n")
    assert club.game.open_prompt.deadline == time.now + timedelta(hours=72)


def test_a_game_may_play_an_empty_turn_but_not_for_ever(time):
    club = Club(pace=Pace(10, 2, "pass"))
    time.runs(club, 11)
    assert club.position.power == "Soviet Union"
    time.runs(club, 1)
    assert club.position.power == "Germany" and "No answer came in time" in body(club.inbox(BOB)[-1])
    for _ in range(6):
        time.runs(club, 12)
    assert club.position.turn_name == "2/Soviet Union"
    assert headings(club, MODERATOR) == ["A player is late"]
    assert verify(club.record).mismatch is None


def test_a_turn_that_cannot_be_finished_unasked_goes_to_the_moderator(time):
    club = Club(pace=Pace(10, 0, "pass"))
    club.write(ANN, "buy 2 infantry\n" + ATTACK + "roll\n")
    time.runs(club, 10)
    assert club.position.power == "Soviet Union" and "has a choice to make" in body(club.inbox(MODERATOR)[-1])


def test_orders_that_wait_to_be_judged_beat_the_deadline(time):
    club = Club(pace=Pace(10, 0, "pass"))
    club.post(ANN, "buy 1 tank\nplace 1 tank in Russia\ndone\n")
    time.runs(club, 10)
    assert (club.position.power, club.position.treasury["Soviet Union"]) == ("Germany", 42)


def test_a_default_is_dropped_if_the_seat_has_been_given_more_time(time):
    club = Club()
    clock.play_default(club.game.open_prompt)
    timing.extend(club.game, timedelta(days=1))
    club.work()
    assert club.position.power == "Soviet Union"


def test_an_absence_stops_the_clock_and_is_capped(time):
    club = Club(pace=Pace(away_days=10))
    assert "away until Friday 5 March 2027, 23:59" in body(club.write(ANN, "Away until March 5th.\n"))
    assert "is away until" in body(club.inbox(BOB)[-1])
    assert club.game.open_prompt.deadline == datetime(2027, 3, 8, 23, 59, tzinfo=UTC)
    time.runs(club, 120)
    assert "A reminder" not in headings(club, ANN)
    assert "Friday 12 March 2027, 00:01 UTC. A seat may be away for 10 days" in body(
        club.write(ANN, "away until 1 May")
    )
    time.runs(club, 24 * 6)
    assert "none left" in body(club.write(ANN, "away until 2 May"))


def test_a_turn_that_opens_in_an_absence_starts_when_the_player_is_back(time):
    club = Club()
    club.write(BOB, "away until 2027-03-10\n")
    club.write(ANN, "done\n")
    assert club.game.open_prompt.deadline == datetime(2027, 3, 13, 23, 59, tzinfo=UTC)
    club.write(BOB, "back\n")
    assert club.game.open_prompt.deadline == START + timedelta(hours=72)


def test_after_an_outage_deadlines_are_extended_before_any_is_enforced(time):
    club = Club(pace=Pace(72, 0, "pass"))
    time.runs(club, 40)
    time.jumps(club, 200)
    assert club.position.power == "Soviet Union" and headings(club, ANN) == ["More time"]
    assert club.game.open_prompt.deadline == time.now + timedelta(hours=32) + clock.MOST_CATCHING_UP


def test_the_clock_stands_while_no_mail_can_come_in(time, settings):
    settings.IMAP_URL = "imaps://localhost"
    health.beat(Heartbeat.Part.LISTENER)
    tasks.sweep()
    assert not Tick.objects.exists()
    health.beat(Heartbeat.Part.MAILBOX)
    tasks.sweep()
    assert Tick.objects.exists()


def test_the_clock_stands_while_the_seats_mail_cannot_go_out(time):
    club = Club()
    club.game.mails.filter(recipient=ANN).update(sent_at=None, due_at=START, last_error="ConnectionRefusedError")
    time.jumps(club, 0)
    time.jumps(club, 0.1)
    assert club.game.open_prompt.deadline == START + timedelta(hours=72.1)


def test_a_paused_game_loses_no_time(time):
    club = Club()
    timing.pause(club.game)
    time.runs(club, 500)
    timing.resume(club.game)
    assert headings(club, ANN) == [] and club.game.open_prompt.deadline == time.now + timedelta(hours=72)


def test_a_question_gets_the_default_at_its_deadline(time):
    club = Club()
    club.write(BOB, "defending anywhere: ask once\n")
    club.write(ANN, ATTACK + "done\n")
    assert club.game.open_prompt.kind == "question"
    time.runs(club, 72)
    assert club.position.power == "Germany" and "gave the default answer" in body(club.inbox(BOB)[-1])


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Friday", "2027-03-05"),
        ("Mon", "2027-03-08"),
        ("Sunday the 14th of March", "2027-03-14"),
        ("Jan 3", "2028-01-03"),
        ("Sept. 2, 2027", "2027-09-02"),
        ("25.3.2027", "2027-03-25"),
        ("3/25", "2027-03-25"),
    ],
)
def test_a_day_is_read_as_people_write_it(text, day):
    assert read_day(text, START.date()).isoformat() == day


@pytest.mark.parametrize(("text", "cause"), [("4/5", "two days"), ("2020-01-01", "past"), ("soon", "not a date")])
def test_a_doubtful_day_is_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_day(text, START.date())
