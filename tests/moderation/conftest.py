import pytest
from django.core.cache import cache

from tests.moderation.court import Court


@pytest.fixture(autouse=True)
def _fresh_allowances():
    cache.clear()


@pytest.fixture
def court(db):
    """`adjudicator verify` must accept whatever a test has done to it."""
    court = Court()
    yield court
    court.verify()
