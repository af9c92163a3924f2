import logging
import os
from itertools import count
from random import Random
from unittest.mock import patch

import pytest
from simcord.backend import Backend

from tests.support.compiled import compile_search
from tests.support.server import running_server

RELEASED_GROUPS = 3


@pytest.fixture
def database(tmp_path, monkeypatch):
    """Settings of the test's own, whatever the developer's environment and `.env` hold."""
    compile_search()
    for name in os.environ:
        if name.startswith("MIRRORFENCE_") or name == "DISCORD_TOKEN":
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MIRRORFENCE_DATABASE", str(tmp_path / "games.db"))
    return tmp_path / "games.db"


@pytest.fixture
def random():
    return Random(1)


@pytest.fixture
def small_boards_are_rated(monkeypatch):
    """For tests of ratings, which play on a solved board because its games are the quickest."""
    monkeypatch.setattr("bot.studies.solution_of", lambda ruleset, options: None)


@pytest.fixture
def logged_errors(caplog):
    """Fails the test on any error in the log. A test that expects one clears this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert not [logging.Formatter().format(record) for record in records]


@pytest.fixture
def released_ids(monkeypatch):
    """The simulator counts its ids, so a new command group would shift those of old data."""
    register, ids = Backend.register_commands, count(1)

    def registering(backend, *arguments):
        for _ in range(RELEASED_GROUPS):
            backend.snowflake()
        with patch.object(backend, "snowflake", lambda: next(ids)):
            return register(backend, *arguments)

    monkeypatch.setattr(Backend, "register_commands", registering)


@pytest.fixture
async def server(database, monkeypatch, logged_errors, released_ids):
    async with running_server(monkeypatch) as server:
        yield server
