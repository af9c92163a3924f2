"""Hundreds of games need their messages edited at once, under Discord's rate limits.

Run: python -m benchmarks.rate_limits [--games N] [--players N] [--unpaced]
"""

import argparse
import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load.population import populate
from bot.matches.clocks.clock import Pace
from bot.store.backup import back_up
from tests.support.loopback import faults
from tests.support.loopback.audit import Audit, query
from tests.support.loopback.club import Club
from tests.support.loopback.limits import RateLimits
from tests.support.loopback.party import Party
from tests.support.loopback.process import LAUNCHER, BotProcess
from tests.support.loopback.server import Loopback, until

TOO_MANY_REFUSALS = 20
ROUND_TRIP_SECONDS = 0.1
THINKING_SECONDS = 1.5  # slow enough for a channel's own limit
TIMEOUTS_AT = 5  # in running time
IS_HELD = "SELECT 1 FROM games WHERE id = ? AND held_since IS NOT NULL"


def restore(database):
    back_up(database, copy := database.with_name("backup.db"))
    copy.replace(database)


def time_out(database):
    with closing(sqlite3.connect(database)) as connection, connection:
        sql = "UPDATE games SET reminders = 0, due = ?1, wake_at = ?1"
        connection.execute(sql, (TIMEOUTS_AT,))


CASES = {"a restore": restore, "timeouts in one second": time_out}


async def measure(prepare, games, module=LAUNCHER):
    """Two members play a game of dominoes meanwhile, whose hands count towards the limit."""
    limits, random = RateLimits(), Random(1)
    with TemporaryDirectory() as folder:
        async with Loopback(limits) as server, BotProcess(server, Path(folder), module) as bot:
            sizes = {"open_games": games, "finished_games": 0, "clicks_ahead": 0}
            await populate(server.world, bot.database, random, pace=Pace.NORMAL, **sizes)
            prepare(bot.database)
            party, audit = Party(server, random, "domino"), Audit(server, bot.database)
            server.interfere("/channels", faults.slow(ROUND_TRIP_SECONDS))
            await bot.start()
            began, waits = time.monotonic(), []
            await party.begin()
            while not _has_caught_up(bot.database, games):
                await asyncio.sleep(THINKING_SECONDS)
                if not party.is_over:
                    clicked = time.monotonic()
                    await party.play(1)
                    waits.append(time.monotonic() - clicked)
            seconds = time.monotonic() - began
            await until(audit.is_delivered)
            assert await bot.stop() == 0 and "Traceback" not in bot.log, bot.log[-5000:]
    print(
        f"  {limits.refused.total()} refused with 429, of {len(server.requests)} requests;"
        f" {limits.busiest_second} in the busiest second\n"
        f"  caught up in {seconds:.0f} s\n"
        f"  {len(waits)} moves meanwhile, shown in {median(waits or [0]):.2f} s (median),"
        f" {max(waits, default=0):.2f} s at worst",
        flush=True,
    )
    return limits.refused.total()


def _has_caught_up(database, games):
    sql = "SELECT 1 FROM games WHERE id <= ? AND (delivered < version OR due = ?) LIMIT 1"
    return not query(database, sql, games, TIMEOUTS_AT)


async def start_a_league(players):
    """A daily league's games queue for one channel, while two members play elsewhere."""
    limits, random = RateLimits(), Random(1)
    with TemporaryDirectory() as folder:
        async with Loopback(limits) as server, BotProcess(server, Path(folder)) as bot:
            league = Club(server, random, players, game="domino", format="league", pace="daily")
            party = Party(server, random, "jinme", pace="fast")
            audit = Audit(server, bot.database)
            server.interfere("/channels", faults.slow(ROUND_TRIP_SECONDS))
            await bot.start()
            await asyncio.gather(party.begin(), league.sign_up())
            league.start()
            began, waits, stops = time.monotonic(), [], 0
            while not waits or not audit.is_delivered():
                await asyncio.sleep(THINKING_SECONDS * 4)
                stops += bool(query(bot.database, IS_HELD, party.game))
                clicked = time.monotonic()
                await party.play(1)
                waits.append(time.monotonic() - clicked)
            assert await bot.stop() == 0 and "Traceback" not in bot.log, bot.log[-5000:]
            [(running,)] = query(bot.database, "SELECT seconds FROM running_time")
            [(rulings,)] = query(bot.database, "SELECT count(trouble) FROM pairings")
    print(
        f"  {limits.refused.total()} refused with 429, of {len(server.requests)} requests\n"
        f"  {len(league.channel.threads)} threads and"
        f" {server.requests.count('POST /users/@me/channels')} DMs opened"
        f" in {time.monotonic() - began:.0f} s, with {rulings} rulings asked for\n"
        f"  running time reached {running:.0f} s, and the other game's clock stopped {stops} times;"
        f" its moves were shown in {median(waits):.2f} s (median), {max(waits):.2f} s at worst",
        flush=True,
    )
    return limits.refused.total()


async def main(games, players, unpaced):
    module = "benchmarks.load.unpaced" if unpaced else LAUNCHER
    refusals = []
    for name, prepare in CASES.items():
        print(f"{games} open games, {name}", flush=True)
        refusals.append(await measure(prepare, games, module))
    if players:
        print(f"a daily league of {players}", flush=True)
        refusals.append(await start_a_league(players))
    return int(max(refusals) >= TOO_MANY_REFUSALS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--players", type=int, default=128, help="in the league; 0 for none")
    parser.add_argument("--unpaced", action="store_true", help="without the bot's rate limiter")
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
