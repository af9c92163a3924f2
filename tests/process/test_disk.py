"""The disk fills up, turns read-only or loses the database, and a backup restores it."""

import asyncio

import psutil
import pytest

from tests.support.loopback.audit import query
from tests.support.loopback.server import until
from tests.support.playing import play_board

SORRY = "I couldn't save that, so nothing has changed"


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
async def test_writes_fail_and_then_work_again(bot, party, check):
    game = party("jinme")
    await bot.start()
    await game.begin()
    await until(lambda: bot.is_healthy)
    limits = bot.system.rlimit(psutil.RLIMIT_FSIZE)
    # Room for a part of the next transaction only.
    size = bot.database.with_name("games.db-wal").stat().st_size + 6000
    bot.system.rlimit(psutil.RLIMIT_FSIZE, (size, limits[1]))

    shown, click = game.version, game.click()
    await until(lambda: click.answers)
    assert SORRY in click.answers[0].content and click.answers[0].is_private
    assert query(bot.database, "SELECT version FROM games") == [(shown,)]
    await until(lambda: not bot.is_healthy)
    status, output = await bot.command("health")
    assert status == 1 and "storage: moves can't be stored (disk I/O error)" in output

    bot.system.rlimit(psutil.RLIMIT_FSIZE, limits)
    await game.play(2)
    await until(lambda: bot.is_healthy)
    await bot.kill()
    await check()


@pytest.mark.parametrize(
    ("trouble", "cure"),
    [("max_page_count = 1", "max_page_count = 100000"), ("query_only = ON", "query_only = OFF")],
    ids=["full", "read-only"],
)
async def test_nobody_loses_on_time_while_moves_cannot_be_stored(
    server, random, logged_errors, trouble, cure
):
    """In the simulator, whose time can be moved on."""
    database = server.app.store.database
    for _ in range(5):  # so that the log's first page is nearly full
        await server.ann.click(await server.ann.slash("jinme challenge"), "Cancel")
    board = await server.challenge(pace="fast")
    await database.read(f"PRAGMA {trouble}")
    answer = None
    while not answer:  # a full database has some room left in its pages
        move = (await server.match()).game.legal_moves[0]
        answer = await (await server.mover()).tap(board, str(move))
    assert SORRY in answer
    before = await server.match()

    for _ in range(10):
        await server.wait(30)
        assert not server.app.matches.time.is_running()
    await database.read(f"PRAGMA {cure}")
    await server.wait(30)
    assert server.app.matches.time.is_running()
    assert (await server.match()).version == before.version
    await play_board(server, random)
    assert (await server.match()).version > before.version
    assert await database.column("PRAGMA integrity_check") == ["ok"]
    assert all("database" in record.getMessage() for record in logged_errors)
    logged_errors.clear()


async def test_a_setting_that_cannot_be_stored_stops_the_clocks_too(server, logged_errors):
    board = await server.challenge()
    await server.app.store.database.read("PRAGMA query_only = ON")
    server.ann.locale = "ja"  # which is stored before her move

    assert await server.ann.tap(board, "e5")

    assert not server.app.matches.time.is_running()
    logged_errors.clear()


async def test_a_moved_database_refuses_moves_and_keeps_those_confirmed(bot, party):
    game = party("jinme")
    await bot.start()
    await game.begin()
    await game.play(2)
    await until(lambda: bot.is_healthy)
    moved = bot.database.rename(bot.folder / "moved.db")
    await until(lambda: not bot.is_healthy)  # with no move to show it

    shown, click = game.version, game.click()
    await until(lambda: click.answers)
    assert SORRY in click.answers[0].content and "was moved or deleted while in use" in bot.log
    await bot.kill()

    bot.database = moved
    assert query(moved, "SELECT version FROM games") == [(shown,)]
    await bot.start()
    await game.play(2)


async def test_nobody_loses_on_time_while_the_database_is_away(server, database, logged_errors):
    await server.challenge(pace="fast")
    before = await server.match()
    moved = database.rename(database.with_name("moved.db"))
    for _ in range(10):
        await server.wait(30)
    assert not server.app.matches.time.is_running()

    moved.rename(database)
    await server.wait(15)
    assert server.app.matches.time.is_running()
    assert (await server.match()).version == before.version
    logged_errors.clear()


async def test_a_backup_taken_during_play_restores_the_games(discord, bot, party, tmp_path):
    games = [party("jinme"), party("domino")]
    await bot.start()
    await asyncio.gather(*(game.begin() for game in games))
    earliest = [game.version for game in games]
    backing_up = asyncio.create_task(bot.command("backup", str(tmp_path / "copy.db")))
    for _ in range(8):
        await asyncio.gather(
            *(game.move() for game in games), asyncio.wait([backing_up], timeout=0.1)
        )
    assert (await backing_up)[0] == 0
    await asyncio.gather(*(game.play(2) for game in games))
    status, output = await bot.command("restore", "copy.db")
    assert status == 1 and "stop the bot first" in output
    await bot.kill()

    assert (await bot.command("restore", "copy.db"))[0] == 0
    assert query(bot.database, "PRAGMA integrity_check") == [("ok",)]
    restored = [
        query(bot.database, "SELECT version FROM games WHERE id = ?", g.game) for g in games
    ]
    restored = [rows[0][0] for rows in restored]
    assert all(e <= r < game.version for e, r, game in zip(earliest, restored, games, strict=True))
    await bot.start()
    await until(lambda: [game.version for game in games] == restored)
    await asyncio.gather(*(game.play(2) for game in games))
