"""What `mirrorfence health` says of a bot that is well, unwell, stopped or not there."""

import asyncio
import json
import os
import time
from contextlib import asynccontextmanager

import pytest

from bot.cli import main
from bot.cli.health import keep_reporting
from bot.runtime.health import Health


@pytest.fixture
def ask(database, capsys):
    """The JSON, once it is seen to agree with the plain words and the exit status."""

    def ask():
        status, words = main(["health"]), capsys.readouterr().out
        assert main(["health", "--json"]) == status
        report = json.loads(capsys.readouterr().out)
        assert status == int(not report["healthy"]) and report["database"] == str(database)
        assert words == (f"{report['cause']}\ndatabase: {database}\n" if status else "connected\n")
        return report

    return ask


@asynccontextmanager
async def reporting(database, **causes):
    health = Health()
    for name, cause in causes.items():
        health.add(name, lambda cause=cause: asyncio.sleep(0, cause))
    database.touch()
    task = asyncio.create_task(keep_reporting(database, health))
    for _ in range(len(causes) + 1):
        await asyncio.sleep(0)
    yield
    task.cancel()
    await asyncio.wait([task])


async def test_a_bot_that_is_well_and_then_stopped(database, ask):
    async with reporting(database, discord=None, storage=None):
        report = ask()
    assert report["healthy"] and report["cause"] is None
    assert report["checks"] == {"discord": None, "storage": None}
    assert "no bot is running" in ask()["cause"]


async def test_every_failing_check_is_named(database, ask):
    async with reporting(database, discord="down", storage=None, web="not listening"):
        report = ask()
    assert report["cause"] == "discord: down; web: not listening"
    assert report["checks"]["storage"] is None


async def test_an_old_report_counts_for_nothing(database, ask):
    async with reporting(database, discord=None):
        for file in database.parent.glob("games.db.*"):
            os.utime(file, (time.time() - 3000,) * 2)
        report = ask()
    assert "killed or it hangs" in report["cause"] and report["checks"] == {}


async def test_a_report_that_could_not_be_written_still_fails(database, ask):
    async with reporting(database, storage="full"):
        database.with_name("games.db.checks").write_bytes(b"")
        assert "check the disk" in ask()["cause"]


def test_a_mistyped_path(database, ask):
    assert "there is no database" in ask()["cause"]
    assert not database.exists()


async def test_a_broken_check_fails_alone_and_is_logged_once(caplog):
    health = Health()
    health.add("broken", lambda: 1 / 0)
    health.add("sound", lambda: asyncio.sleep(0))
    for _ in range(2):
        causes = await health.causes()
        assert "broken" in causes["broken"] and causes["sound"] is None
    assert len(caplog.records) == 1


async def test_the_real_checks_name_a_moved_database(server, database, logged_errors):
    assert not any((await server.app.health.causes()).values())
    database.rename(database.with_name("moved.db"))
    with server.env.time_context():
        causes = await server.app.health.causes()
    assert causes["storage"] == f"moves can't be stored ({database} was moved or deleted)"
    assert causes["discord"] is None
    logged_errors.clear()
