import pytest

from tests.service.club import Club


@pytest.fixture
def club(db):
    return Club()
