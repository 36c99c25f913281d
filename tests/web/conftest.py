import pytest
from django.core.cache import caches

from tests.service.conftest import club  # noqa: F401


@pytest.fixture(autouse=True)
def _fresh_allowances_and_odds():
    for cache in caches.all():
        cache.clear()
