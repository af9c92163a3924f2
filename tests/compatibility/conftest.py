import pytest

from tests.compatibility.release import OldServer, restore_database


@pytest.fixture
async def old(server, tmp_path, monkeypatch):
    """Today's bot, just started on the first release's database and among its messages."""
    restore_database(tmp_path / "release.db")
    monkeypatch.setenv("MIRRORFENCE_DATABASE", str(tmp_path / "release.db"))
    old = OldServer(server)
    await old.upgrade()
    return old
