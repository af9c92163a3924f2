from itertools import count
from unittest.mock import patch

import pytest
from simcord.backend import Backend

from tests.compatibility.release import OldServer, restore_database

RELEASED_GROUPS = 3


@pytest.fixture(autouse=True)
def released_ids(monkeypatch):
    """The simulator counts its ids, so a command group added since would shift the server's."""
    register, ids = Backend.register_commands, count(1)

    def registering(backend, *arguments):
        for _ in range(RELEASED_GROUPS):
            backend.snowflake()
        with patch.object(backend, "snowflake", lambda: next(ids)):
            return register(backend, *arguments)

    monkeypatch.setattr(Backend, "register_commands", registering)


@pytest.fixture
async def old(server, tmp_path, monkeypatch):
    """Today's bot, just started on the first release's database and among its messages."""
    restore_database(tmp_path / "release.db")
    monkeypatch.setenv("MIRRORFENCE_DATABASE", str(tmp_path / "release.db"))
    old = OldServer(server)
    await old.upgrade()
    return old
