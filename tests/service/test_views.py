from datetime import timedelta

from django.utils import timezone

from games import health
from games.models import Game, Heartbeat


def test_health_needs_the_listener_and_a_worker(client, db):
    assert client.get("/health/").status_code == 503
    for part in Heartbeat.Part:
        health.beat(part)
    assert client.get("/health/").status_code == 200
    Heartbeat.objects.filter(part="worker").update(beat_at=timezone.now() - timedelta(minutes=5))
    response = client.get("/health/")
    assert (response.status_code, response.json()["worker"], response.json()["listener"]) == (503, False, True)


def test_a_public_game_is_listed_with_its_record(client, club):
    assert client.get("/api/games/test/record/").json() == club.record
    assert "round 1, Soviet Union" in client.get("/").text


def test_a_private_game_is_not_found(client, club):
    Game.objects.update(is_public=False)
    assert client.get("/api/games/test/record/").status_code == 404
    assert "/api/games/" not in client.get("/").text
