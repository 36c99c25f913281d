"""Whatever was acknowledged survives crashes, races and a mail server that is down."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core import mail as django_mail
from django.db import connection
from django.utils import timezone

from adjudicator.verify import verify
from games import doorbell, hearing, letters, referee, tasks
from games.mail import outbox
from games.models import OutgoingMail, Play, Submission
from tests.service.club import Club
from tests.service.mails import ANN, ATTACK, BOB, MODERATOR, body, pdfs
from tests.service.site import free_port


def later(model, **when):
    """As if every lease and wait had run out."""
    model.objects.exclude(due_at=None).update(due_at=timezone.now() - timedelta(seconds=1), **when)


def test_orders_that_crash_the_judge_are_parked_and_show_no_die(club, monkeypatch):
    calls, before = [], club.record
    with monkeypatch.context() as patch:
        patch.setattr(hearing, "judge", lambda *arguments: calls.append(1) or 1 / 0)
        answer = club.write(ANN, ATTACK + "done\n")
    assert len(calls) == 3 and Submission.objects.get().status == "parked"
    assert "could not judge" in body(answer) and "parked" in body(club.inbox(MODERATOR)[-1])
    assert club.record == before
    club.write(ANN, "done\n")
    assert club.position.power == "Germany"


def test_a_turn_is_not_stored_without_its_mail(club, monkeypatch):
    monkeypatch.setattr(letters, "announce_play", lambda *play: 1 / 0)
    club.write(ANN, ATTACK + "done\n")
    assert not Play.objects.exists()
    assert club.game.open_prompt.turn.number == 1


def test_a_waiting_turn_that_no_longer_replays_is_held_for_the_moderator(club):
    club.write(ANN, ATTACK + "roll\n")
    play = Play.objects.get()
    play.position["treasury"]["Japan"] += 1
    play.save()
    assert "no longer leads to" in body(club.write(ANN, "done\n"))
    assert "parked" in body(club.inbox(MODERATOR)[-1])
    assert Play.objects.count() == 1


def test_a_dead_workers_submission_is_judged_when_its_lease_ends_and_nothing_overtakes_it(club):
    club.post(ANN, "done\n")
    club.post(BOB, "defending anywhere: lose tank\n")
    assert referee._claim(club.game.pk)
    club.work()
    assert set(Submission.objects.values_list("status", flat=True)) == {"pending"}
    later(Submission)
    club.work()
    assert list(Submission.objects.order_by("sequence").values_list("status", flat=True)) == ["complete", "standing"]


def test_the_sweep_rings_for_work_whose_ring_was_lost(club, monkeypatch):
    club.post(ANN, "done\n")
    rings = []
    monkeypatch.setattr(doorbell, "ring", lambda *ring: rings.append(ring))
    tasks.sweep()
    assert rings == [(doorbell.ADVANCE, club.game.pk)]
    tasks.advance(club.game.pk)
    rings.clear()
    tasks.sweep()
    assert rings == [(doorbell.DELIVER,)]


def test_a_dead_broker_does_not_refuse_mail(club, monkeypatch, django_capture_on_commit_callbacks):
    monkeypatch.setattr(doorbell.current_app, "send_task", lambda *arguments, **options: 1 / 0)
    with django_capture_on_commit_callbacks(execute=True) as rings:
        assert club.post(ANN, "done\n").fate == "submitted"
    assert rings


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_judge_and_send_everything_once(monkeypatch):
    monkeypatch.setattr(doorbell, "ring", lambda *ring: None)
    monkeypatch.setattr(referee, "LEASE", timedelta(0))  # so that they all take the same submission
    monkeypatch.setattr(referee, "MOST_ATTEMPTS", 100)
    club = Club()
    for _ in range(3):
        club.post(ANN, ATTACK + "done\n")
        club.post(BOB, "defending anywhere: lose tank\n")
    gate = threading.Barrier(4)

    def work(_):
        gate.wait()
        try:
            club.work()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))

    assert list(Submission.objects.order_by("id").values_list("sequence", flat=True)) == [1, 2, 3, 4, 5, 6]
    assert Play.objects.count() == 1
    sent = [mail.extra_headers["Message-ID"] for mail in django_mail.outbox]
    assert len(sent) == len(set(sent)) == 3 + 2 + 5
    assert verify(club.record).mismatch is None


def test_a_mail_server_that_is_down_delays_the_report_and_undoes_nothing(club, settings):
    to, working = club.reply_address(ANN), settings.EMAIL_BACKEND
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()
    assert club.write(ANN, ATTACK + "done\n", to) is None
    record = club.record
    assert record["turns"][0]["rolls"]
    assert "ConnectionRefusedError" in OutgoingMail.objects.filter(sent_at=None).earliest("id").last_error

    settings.EMAIL_BACKEND = working
    later(OutgoingMail)
    club.work()
    assert pdfs(club.inbox(ANN)[-1]) == pdfs(club.inbox(BOB)[-1]) != {}
    assert club.record == record


def test_mail_is_given_up_after_a_week_but_kept(club, monkeypatch):
    monkeypatch.setattr(outbox, "compose", lambda *_: 1 / 0)
    club.write(ANN, "buy 1 tank\n")
    stuck = OutgoingMail.objects.filter(sent_at=None, recipient=ANN)
    assert stuck.get().due_at > timezone.now()
    later(OutgoingMail, created_at=timezone.now() - timedelta(days=8))
    club.work()
    assert stuck.get().due_at is None
    assert club.game.bounces.get().address == ANN
