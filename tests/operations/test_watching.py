"""Health, metrics and logs, and work that must not hold up the games."""

import json
import logging
import sys
import time
from datetime import timedelta
from itertools import count

import pytest
from django.core.mail.backends import locmem
from django.db import DataError, OperationalError, connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from kombu import Connection
from prometheus_client.parser import text_string_to_metric_families

from accounts.links import sign_in_link
from accounts.models import Token
from deploy.logs import Json, Plain
from games import clock, doorbell, health, hearing, referee
from games.mail import outbox
from games.models import Heartbeat, OutgoingMail, Prompt, Submission
from games.operations import vitals
from tests.service.mails import ANN, ATTACK
from tests.service.site import free_port


def down(client):
    response = client.get("/health/")
    parts = [part for part, is_up in response.json().items() if not is_up]
    assert response.status_code == (503 if parts else 200)
    return parts


def test_health_names_the_part_that_is_down(client, club, monkeypatch):
    health.beat(Heartbeat.Part.LISTENER)
    health.beat(Heartbeat.Part.WORKER)
    assert down(client) == ["scheduler"]
    health.beat(Heartbeat.Part.SCHEDULER)
    OutgoingMail.objects.update(due_at=timezone.now(), last_error="ConnectionRefusedError")
    assert down(client) == []
    OutgoingMail.objects.update(created_at=timezone.now() - timedelta(minutes=11))
    assert down(client) == ["outbox"]
    OutgoingMail.objects.update(last_error="SMTPRecipientsRefused: no such user")
    dead = Connection(f"redis://127.0.0.1:{free_port()}", transport_options={"max_retries": 0})
    monkeypatch.setattr(vitals.current_app, "connection_for_write", lambda: dead)
    assert down(client) == ["broker"]


def test_metrics_need_their_token_and_count_the_work(client, club, settings):
    assert client.get("/metrics/", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "sesame"
    assert client.get("/metrics/", headers={"Authorization": "Bearer barley"}).status_code == 401
    club.write(ANN, "done\n")
    club.post(ANN, "status\n")
    Submission.objects.filter(status="pending").update(received_at=timezone.now() - timedelta(hours=1))
    families = text_string_to_metric_families(client.get("/metrics/", headers={"Authorization": "Bearer sesame"}).text)
    seen = {" ".join([it.name[12:], *it.labels.values()]): it.value for family in families for it in family.samples}
    counts = {"games running": 1, "submissions complete": 1, "submissions pending": 1, "up database": 1, "up worker": 0}
    assert counts.items() <= seen.items()
    assert seen["pending_age_seconds"] >= 3600 and seen["answer_seconds"] > 0


@pytest.mark.parametrize("formatter", [Plain, Json])
def test_a_log_line_keeps_its_sense_and_loses_its_secrets(club, formatter):
    token, link = Token.objects.issue(club.game.moderator, "a script"), sign_in_link(ANN)
    address, key = club.reply_address(ANN), club.game.open_prompt.turn.key.hex()
    told = f"{token} {link} <{address}> {key} {ANN} redis://:p4ss@broker/0 open-sesame"
    try:
        raise OSError(told)
    except OSError:
        facts = {"msg": "Mail %s failed: %s", "args": (7, told), "exc_info": sys.exc_info(), "where": told}
    line = formatter(["open-sesame"]).format(logging.makeLogRecord(facts))
    secrets = [token, link.split("/")[-2], address.split("+")[1][:24], key, ANN, "p4ss", "open-sesame"]
    assert [secret for secret in secrets if secret in line] == []
    assert "Mail 7 failed" in line and "OSError" in line and "@broker/0" in line


def test_a_judged_turn_is_logged_with_fields_of_its_own(club, caplog):
    with caplog.at_level("INFO", "games.referee"):
        club.write(ANN, "done\n")
    assert {"level": "INFO", "game": "test", "status": "complete"}.items() <= json.loads(
        Json().format(caplog.records[0])
    ).items()


def test_orders_on_which_the_judge_never_ends_are_parked(club, monkeypatch):
    monkeypatch.setattr(referee, "MOST_CPU_SECONDS", 0.05)
    monkeypatch.setattr(hearing, "judge", lambda *arguments, **options: any(number < 0 for number in count()))
    club.write(ANN, ATTACK + "done\n")
    assert Submission.objects.get().status == "parked"


@pytest.mark.parametrize(("error", "status"), [(OperationalError, "complete"), (DataError, "parked")])
def test_a_database_that_is_lost_parks_no_orders_but_one_that_refuses_them_does(club, monkeypatch, error, status):
    def fail(*_):
        raise error

    club.post(ANN, "done\n")
    with monkeypatch.context() as patch:
        patch.setattr(referee, "hear", fail)
        for _ in range(referee.MOST_ATTEMPTS):
            with pytest.raises(error):
                club.work()
            Submission.objects.update(due_at=timezone.now())
    club.work()
    assert Submission.objects.get().status == status


def test_a_worker_rests_from_a_mail_server_that_hangs(club, monkeypatch):
    now, tries = [0], []

    def hang(*_):
        tries.append(now[0])
        now[0] += 20
        raise TimeoutError

    monkeypatch.setattr(time, "monotonic", lambda: now[0] + 1)
    monkeypatch.setattr(locmem.EmailBackend, "send_messages", hang)
    OutgoingMail.objects.update(due_at=timezone.now())
    postman = outbox.Postman()
    for _ in range(70):
        postman.make_a_round()
        now[0] += 1
    assert tries == [0, 80]


def test_a_long_outbox_is_sent_in_rounds_with_other_work_between(club, monkeypatch):
    rings = []
    monkeypatch.setattr(doorbell, "ring", rings.append)
    OutgoingMail.objects.update(due_at=timezone.now())
    outbox.deliver(seconds=0)
    assert outbox.due().count() == OutgoingMail.objects.count() - 1 and rings == [doorbell.DELIVER]


def test_a_sweep_spends_no_query_on_a_game_that_has_been_reminded(club):
    def queries():
        with CaptureQueriesContext(connection) as made:
            clock.sweep()
        return len(made)

    clock.sweep()
    at_rest = queries()
    Prompt.objects.update(deadline=timezone.now() + timedelta(hours=5))
    assert queries() > at_rest == queries()
