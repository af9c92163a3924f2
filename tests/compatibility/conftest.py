import pytest

from tests.compatibility.release import RELEASES, OldServer


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    """Each release in turn. A module about one of them overrides this."""
    return request.param


@pytest.fixture
async def old(release, server, tmp_path, monkeypatch):
    """Today's bot, just started on the release's database and among its messages."""
    release.restore_database(tmp_path / "release.db")
    monkeypatch.setenv("MIRRORFENCE_DATABASE", str(tmp_path / "release.db"))
    old = OldServer(server, release)
    await old.upgrade()
    return old
