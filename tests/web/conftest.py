import pytest
from django.core.cache import cache

from tests.service.conftest import club  # noqa: F401


@pytest.fixture(autouse=True)
def _fresh_allowances():
    cache.clear()
