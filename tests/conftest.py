import logging
import os
from itertools import count
from random import Random
from unittest.mock import patch

import pytest
import simcord
from simcord import interactions
from simcord.backend import Backend

from bot.app import create_bot
from tests.support.compiled import compile_search
from tests.support.server import Server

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
    """The real bot, with seeded deals, in a simulated server whose time moves only on `wait`."""
    seeded = Random(7)
    monkeypatch.setattr("bot.app.SystemRandom", lambda: seeded)
    monkeypatch.setattr(simcord.Env, "_schedule_timer", lambda *arguments: None)
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.002)
    env = simcord.Env(create_bot(), shard_count=1, settle_timeout=120)
    await env.start()
    server = Server(env)
    plain_payload = interactions.base_payload

    def with_locales(backend, **fields):  # which the simulator does not model
        record, payload = plain_payload(backend, **fields)
        payload["locale"] = server.members[fields["user_id"]].locale
        if "guild_locale" in payload:
            payload["guild_locale"] = server.locale
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", with_locales)
    await env.settle()
    yield server
    with env.time_context():
        await env.bot.close()
    await env.shutdown()
    env.raise_errors()
