"""What `mirrorfence run` says when it starts, or cannot, and what it keeps out of its log."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.store import Store
from bot.store.errors import UnusableDatabase
from bot.version import SCHEMA, VERSION
from tests.support import openapi
from tests.support.loopback import faults
from tests.support.loopback.api import TOKEN, refusal, reply
from tests.support.loopback.audit import history
from tests.support.loopback.interactions import TOKEN_PREFIX
from tests.support.loopback.process import BotProcess
from tests.support.loopback.world import BOT, PERMISSIONS
from tests.support.sockets import web_settings

_ROUTINE = "logging in|open games: "


async def complaint_of(bot):
    """The one line with which the bot gives up."""
    await bot.launch()
    assert await bot.exit_status() == 1
    [complaint] = [line for line in bot.log.splitlines() if not re.search(_ROUTINE, line)]
    return complaint


async def test_no_token(discord, bot):
    bot.settings["DISCORD_TOKEN"] = ""
    assert "no token" in await complaint_of(bot)
    assert not discord.requests


async def test_a_taken_port(discord, bot):
    bot.settings |= web_settings() | {"MIRRORFENCE_WEB_LISTEN": f"127.0.0.1:{discord.port}"}
    complaint = await complaint_of(bot)
    assert f"port {discord.port}: address already in use. Set MIRRORFENCE_WEB_LISTEN" in complaint
    assert not discord.requests


async def test_a_wrong_token(bot):
    bot.settings["DISCORD_TOKEN"] = "mistyped-token"
    assert "Discord refused DISCORD_TOKEN" in await complaint_of(bot)
    assert "mistyped-token" not in bot.log


@pytest.mark.parametrize(
    ("status", "code", "cause"),
    [
        (503, 0, "can't reach Discord (HTTP 503"),
        (400, 50035, "Failed to upload commands to Discord (HTTP status 400, error code 50035)"),
    ],
)
async def test_a_failed_command_sync_gives_its_cause(discord, bot, status, code, cause):
    discord.interfere("PUT /applications", faults.failing(status, code))
    complaint = await complaint_of(bot)
    assert cause in complaint and ("network" in complaint) == (status == 503)


async def test_an_entry_point_command_is_kept(discord, bot):
    launch = {
        "id": "7",
        "type": 4,
        "handler": 2,
        "name": "launch",
        "name_localizations": {"ja": "起動"},
        "description": "Launch an activity",
        "contexts": [0, 1, 2],
    }
    stored = launch | {"application_id": "1", "version": "8", "default_member_permissions": "0"}
    synced = []

    async def commands(request, serve):
        if request.method == "GET":
            assert request.query["with_localizations"] == "true"
            return reply([{"id": "6", "type": 1, "name": "outdated"}, stored])
        synced.append(await request.json())
        is_kept = any(command["type"] == 4 for command in synced[-1])
        return await serve() if is_kept else refusal(400, 50240)

    discord.interfere("/applications/.*/commands", commands)
    await bot.start()

    assert synced[1] == [*synced[0], launch | {"default_member_permissions": 0}]
    if openapi.DESCRIPTION.exists():
        assert not openapi.problems("PUT", "/applications/1/commands", synced[1])


async def test_the_first_line_says_what_runs_on_which_database(bot, party):
    async def first_line(game=None):
        bot.log = ""
        await bot.start()
        if game:
            await game.begin()
        await bot.stop()
        return bot.log.splitlines()[0]

    heading = f"Mirror & Fence {VERSION} (schema {SCHEMA}), database {bot.database}, open games: "
    new, empty, used = await first_line(), await first_line(party("jinme")), await first_line()
    assert "WARNING" in new and f"{heading}0. THE DATABASE IS NEW" in new
    assert "WARNING" in empty and f"{heading}0. THE DATABASE IS EMPTY" in empty
    assert "INFO" in used and used.endswith(f"{heading}1")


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
