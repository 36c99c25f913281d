from io import StringIO

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from accounts.models import Token, User
from adjudicator.exchange import write_position
from games.models import Play, Submission
from games.views.limits import Allowance
from tests.service.mails import ANN, ATTACK, BOB, pdf_text
from tests.web.visitors import with_token

GAME = "/api/games/test/"


@pytest.fixture
def ann(club):
    return with_token(ANN)


def post(client, path, key=None, **fields):
    return client.post(GAME + path, fields, "application/json", headers={"Idempotency-Key": key} if key else {})


def test_a_program_checks_and_plays_a_turn_and_reads_what_came_of_it(club, ann):
    prompt = ann.get(GAME).json()["prompt"]
    assert (prompt["kind"], prompt["power"]) == ("turn", "Soviet Union")
    checked = post(ann, "check/", prompt=prompt["id"], text=f"buy 1 tank\nbuy 9 tanks\n{ATTACK}done").json()
    assert ([error["line"] for error in checked["errors"]], checked["ipcs_left"]) == ([2], 18)
    assert 0.5 < checked["battles"][0]["odds"]["attacker_wins"] < 1 and not Submission.objects.exists()

    stored = post(ann, "submissions/", prompt=prompt["id"], text=f"{ATTACK}done")
    assert (stored.status_code, stored.json()["status"]) == (202, "pending")
    club.work()
    assert ann.get(stored["Location"]).json()["status"] == "complete"
    turn, recorded = ann.get(GAME + "turns/1/").json(), club.record["turns"][0]
    assert (turn["rolls"], turn["key"]) == (
        list(map(dict, ann.get(GAME + "record/").json()["turns"][0]["rolls"])),
        recorded["key"],
    )
    assert "West Russia" in pdf_text(ann.get(turn["reports"][0]["pdf"], headers={"Accept": "application/pdf"}).content)
    assert ann.get(GAME + "position/").json() == write_position(club.position)
    assert ann.get(GAME + "position/?turn=0").json() == club.game.start


def test_a_repeated_key_plays_once_and_cannot_be_used_for_other_orders(club, ann):
    orders = {"prompt": club.game.open_prompt.pk, "text": f"{ATTACK}roll"}
    first = post(ann, "submissions/", "k", **orders)
    club.work()
    again = post(ann, "submissions/", "k", **orders)
    assert (again.status_code, again.json()["id"], again.json()["status"]) == (200, first.json()["id"], "waiting")
    assert post(ann, "submissions/", "k", prompt=club.game.open_prompt.pk, text="done").status_code == 409
    assert post(ann, "submissions/", "another", **orders).status_code == 409
    assert Submission.objects.count() == Play.objects.count() == 1


def test_standing_orders_and_press_are_sent_and_read(club, ann):
    post(ann, "standing-orders/", text="defending russia: lose tanks")
    post(ann, "press/", to="Germany", text="Truce?")
    club.work()
    assert ann.get(GAME + "standing-orders/").json()[0]["orders"] == ["defending Russia: lose tank"]
    [message] = with_token(BOB).get(GAME + "press/").json()["results"]
    assert (message["to"], message["text"]) == ("Germany", "Truce?")


def test_a_list_comes_in_pages(client, club):
    club.play("done"), club.play("done")
    first = client.get(GAME + "turns/?limit=2").json()
    second = client.get(first["next"]).json()
    assert [[turn["number"] for turn in page["results"]] for page in (first, second)] == [[1, 2], [3]]
    assert second["next"] is None and second["results"][0]["key"] is None
    assert client.get(GAME + "turns/?cursor=cD14").status_code == 404  # a position of "x"


def test_mine_leaves_out_the_games_of_others(club, ann):
    counts = [len(each.get("/api/games/?mine=true").json()["results"]) for each in (ann, with_token("x@example.org"))]
    assert counts == [1, 0]


def test_submissions_are_throttled_and_the_record_is_not(club, ann, monkeypatch):
    monkeypatch.setitem(Allowance.THROTTLE_RATES, "reads", "1/min")
    answers = [post(ann, "commands/", text="status") for _ in range(21)]
    assert [answer.status_code for answer in answers] == [202] * 20 + [429] and "Retry-After" in answers[-1]
    assert [ann.get(GAME + path).status_code for path in ("", "", "record/", "record/")] == [200, 429, 200, 200]


def test_the_odds_are_public(client):
    battle = {"edition": "1942", "attackers": "1 inf", "defenders": "1 inf"}
    assert client.get("/api/odds/", battle).json()["attacker_wins"] == pytest.approx(0.25)
    assert "never fight in one battle" in client.get("/api/odds/", battle | {"defenders": "1 sub"}).json()["detail"]


def test_the_schema_is_valid_and_has_no_warnings():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=(schema := StringIO()))
    assert "Idempotency-Key" in schema.getvalue()


@pytest.fixture
def application(monkeypatch):
    """In this process and this test's transaction, with no throttle to stop requests short of their views."""
    monkeypatch.setattr(Allowance, "allow_request", lambda *_: True)
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


def test_schemathesis_finds_no_server_error(club, application):
    club.game.chair.teammates.add(User.objects.at(ANN))  # as a deputy, she gets past every door
    club.play(f"{ATTACK}roll")
    headers = {"Authorization": f"Bearer {Token.objects.issue(User.objects.at(ANN), 'tests')}"}
    schema, reached = schemathesis.openapi.from_wsgi("/api/schema/", application), set()
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
    quick = settings(max_examples=12, derandomize=True, database=None, deadline=None, phases=[Phase.generate])
    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:

        @settings(quick, suppress_health_check=list(HealthCheck))
        @given(st.one_of(*(operation.as_strategy(mode) for mode in schemathesis.GenerationMode)))
        def fuzz(case):
            # A made-up name or prompt would get no further than the door.
            if "name" in (case.path_parameters or {}):
                case.path_parameters["name"] = "test"
            if isinstance(case.body, dict) and isinstance(case.body.get("prompt"), int):
                case.body["prompt"] = club.game.open_prompt.pk
            if case.call_and_validate(headers=headers, checks=checks).status_code < 300:
                reached.add(case.operation.label)

        fuzz()
    assert len(reached) >= len(operations) - 4  # it seldom guesses a row's number, or a list of units
