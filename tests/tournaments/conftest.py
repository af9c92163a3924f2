import pytest

from tests.tournaments.club import Club


@pytest.fixture
def club(server):
    return Club(server)
