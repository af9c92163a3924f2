"""What `mirrorfence run` says when it starts, or cannot, and what it keeps out of its log."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.store import Store
from bot.store.errors import UnusableDatabase
from tests.support.loopback import faults
from tests.support.loopback.api import TOKEN
from tests.support.loopback.audit import history
from tests.support.loopback.interactions import TOKEN_PREFIX
from tests.support.loopback.process import BotProcess
from tests.support.loopback.world import BOT, PERMISSIONS


async def complaint_of(bot):
    """The one line with which the bot gives up."""
    await bot.launch()
    assert await bot.exit_status() == 1
    [complaint] = [line for line in bot.log.splitlines() if "logging in" not in line]
    return complaint


async def test_no_token(discord, bot):
    bot.settings["DISCORD_TOKEN"] = ""
    assert "no token" in await complaint_of(bot)
    assert not discord.requests


async def test_a_wrong_token(bot):
    bot.settings["DISCORD_TOKEN"] = "mistyped-token"
    assert "Discord refused DISCORD_TOKEN" in await complaint_of(bot)
    assert "mistyped-token" not in bot.log


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (503, 0, "can't reach Discord (HTTP 503"),
        (400, 50240, "Turn Activities off"),
        (400, 50035, "Failed to upload commands to Discord (HTTP status 400, error code 50035)"),
    ],
)
async def test_a_failed_command_sync_gives_its_cause(discord, bot, status, code, cause):
    discord.interfere("PUT /applications", faults.failing(status, code))
    complaint = await complaint_of(bot)
    assert cause in complaint and ("network" in complaint) == (status == 503)


async def test_a_second_process_is_refused_before_it_logs_in(discord, bot, party, check):
    await bot.start()
    assert f"client_id={BOT.id}" in bot.log and f"permissions={PERMISSIONS}" in bot.log
    async with BotProcess(discord, bot.folder) as second:
        assert "another bot process is using it" in await complaint_of(second)
    assert discord.requests.count("GET /users/@me") == 1
    await party("jinme").begin()
    await check()


async def newer(path):
    database = Store(path).database
    await database.open()
    await database.write([("PRAGMA user_version = 1000", ())])
    await database.close()


async def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")


async def not_a_database(path):
    path.write_text("Dear diary,\n" * 100)


async def cut_short(path):
    database = Store(path).database
    await database.open()
    await database.close()
    path.write_bytes(path.read_bytes()[:10_000])


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (newer, "newer version"),
        (foreign, "another program"),
        (not_a_database, "not a database"),
        (cut_short, "malformed"),
    ],
)
async def test_an_unusable_database_is_left_untouched(tmp_path, make, reason):
    await make(path := tmp_path / "games.db")
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match=reason):
        await Store(path).database.open()
    assert path.read_bytes() == before


async def test_a_newer_database_ends_the_process_in_one_line(discord, bot):
    await newer(bot.database)
    assert "newer version" in await complaint_of(bot)
    assert not discord.requests


async def test_the_debug_log_holds_no_token_and_no_tile(discord, bot, party, check):
    bot.settings["MIRRORFENCE_LOG_LEVEL"] = "DEBUG"
    game = party("domino", level="medium")
    await bot.start()
    await game.begin()
    discord.interfere("callback", faults.dropping(), 1)
    discord.interfere("PATCH /webhooks", faults.rate_limited(0.01), 1)
    discord.interfere("PATCH /webhooks", faults.dropping(after_acting=True), 1)
    discord.interfere("PATCH /channels", faults.failing(503), 1)
    await game.play(6)
    await check()
    await bot.stop()

    assert f"game {game.game}: move" in bot.log and "delivery failed" in bot.log
    assert TOKEN not in bot.log and TOKEN_PREFIX not in bot.log
    log, _ = history(bot.database, game.game)
    [deal] = [entry.data["deal"] for entry in log if entry.kind == "deal"]
    tiles = set(re.findall(r"[A-Z]\d\d", str(deal)))
    assert len(tiles) > 20 and not [tile for tile in tiles if tile in bot.log]
    assert not re.search(r"Tile\(|Your hand", bot.log)
