"""Rate limits, on a Redis of the test's own."""

import shutil
import socket

import pytest
import redis
from django.core.cache import cache
from django.core.cache.backends.locmem import LocMemCache

from deploy import cache as counts
from tests.chaos.rig import Redis
from tests.service.mails import ANN
from tests.web.test_accounts import ask_for_link, follow
from tests.web.visitors import link_mailed_to

pytestmark = pytest.mark.django_db


def count_in(settings, url, site="ours"):
    """As a web process that has just started."""
    LocMemCache("counts", {}).clear()
    shared = {"BACKEND": "deploy.cache.SharedCounts", "LOCATION": url, "KEY_PREFIX": site}
    settings.CACHES = settings.CACHES | {"default": shared}


def statuses(times):
    return [ask_for_link(ANN).status_code for _ in range(times)]


@pytest.fixture
def server(settings, tmp_path):
    if not shutil.which("redis-server"):
        pytest.skip("needs redis-server")
    server = Redis(tmp_path)
    try:
        server.start()
        count_in(settings, server.url)
        yield server
    finally:
        server.kill()


def test_the_processes_of_one_site_count_together(server, settings):
    assert statuses(3) == [200] * 3
    count_in(settings, server.url)
    assert statuses(3) == [200, 200, 429]
    count_in(settings, server.url, "theirs")
    assert statuses(1) == [200]


def test_pages_and_the_api_share_their_allowances_too(server, settings, client):
    def odds():
        return client.get("/odds/", {"attackers": "1 tank", "defenders": "1 infantry"}).status_code

    assert {odds() for _ in range(30)} == {200}
    count_in(settings, server.url)
    assert odds() == 429


def test_while_redis_is_down_people_sign_in_and_the_count_goes_on(server, settings, monkeypatch):
    monkeypatch.setattr(counts, "REST_SECONDS", 0)
    statuses(3)
    server.kill()
    assert statuses(3) == [200, 200, 429]
    assert follow(link_mailed_to(ANN)).wsgi_request.user.email == ANN
    server.start()
    assert statuses(5) == [200] * 5
    count_in(settings, server.url)
    assert statuses(1) == [429]


def test_a_redis_that_hangs_is_waited_for_once(settings, caplog, monkeypatch):
    monkeypatch.setattr(counts, "REST_SECONDS", 3600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        count_in(settings, f"redis://127.0.0.1:{silent.getsockname()[1]}/0")
        assert statuses(2) == [200, 200]
    assert caplog.text.count("Redis failed") == 1


def test_clearing_the_counts_leaves_the_queue(server):
    with redis.from_url(server.url) as client:
        client.rpush("adjudicator", "a task")
        statuses(5)
        cache.clear()
        assert client.keys() == [b"adjudicator"] and statuses(1) == [200]
