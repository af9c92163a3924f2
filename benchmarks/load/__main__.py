"""Run: python -m benchmarks.load [--games N] [--moves N] [--parts ...]"""

import argparse
import asyncio
import gc
import json
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.load.driver import Driver, PlayersDriver, by_turns
from benchmarks.load.floor import PLACES
from benchmarks.load.population import populate
from bot.matches.clocks.clock import Pace
from tests.support.loopback import faults
from tests.support.loopback.audit import query
from tests.support.loopback.limits import GLOBAL_LIMIT, RateLimits, count_limited
from tests.support.loopback.party import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until

HARD_GAMES = 20
STARTS = 5
LIMITED_RATE = 40
ROUND_TRIP_SECONDS = 0.1
BEHIND = "SELECT 1 FROM games WHERE delivered < version LIMIT 1"
PARTS = ("floor", "latency", "hard", "tenfold", "limits")


@asynccontextmanager
async def populated(random, sizes, limits=None, **process):
    with TemporaryDirectory() as folder:
        async with (
            Loopback(limits) as server,
            BotProcess(server, Path(folder), **process) as client,
        ):
            tables = await populate(server.world, client.database, random, **sizes)
            gc.freeze()  # or the server's own pauses would be charged to the client
            yield client, tables
            assert "Traceback" not in client.log, client.log


@asynccontextmanager
async def warm_floor(random, **sizes):
    async with populated(random, sizes, module="benchmarks.load.floor") as (floor, tables):
        places = {t.game: [(m.channel.id, m.id) for m in t.messages.values()] for t in tables}
        (floor.folder / PLACES).write_text(json.dumps(places))
        await floor.start()
        driver = Driver(floor, tables, random)
        await driver.once_each()
        yield driver


@asynccontextmanager
async def warm_bot(random, **sizes):
    """Measures the start-up, and each game's first move after it."""
    print("{open_games} open games and {finished_games} finished".format(**sizes), flush=True)
    async with populated(random, sizes, module="benchmarks.load.unpaced") as (bot, tables):
        driver, starts = Driver(bot, tables, random), []
        for attempt in range(STARTS):
            if attempt:
                await bot.stop()
            bot.server.requests.clear()
            began = time.monotonic()
            await bot.start()
            await until(lambda: bot.is_healthy)
            starts.append(time.monotonic() - began)
        edits = sum("/messages" in request for request in bot.server.requests)
        print(f"  start-up: {median(starts):.2f} s until healthy, and {edits} messages edited")
        report("each game's first move after the start", await driver.once_each())
        yield bot, driver
        driver.check_stored()


async def measure_beside_hard_games(bot, driver, random, moves, rate):
    async def answer_the_computer():
        while True:
            for party in parties:
                if party.offers():
                    party.click()
            await asyncio.sleep(1)

    parties = [Party(bot.server, random, "jinme", 1, "hard") for _ in range(HARD_GAMES)]
    for party in parties:
        party.propose()
    answering = asyncio.create_task(answer_the_computer())
    await asyncio.sleep(5)
    before = _search_seconds(bot)
    run = report(f"beside {HARD_GAMES} games against hard", await driver.at_rate(moves, rate))
    print(f"    the search had {(_search_seconds(bot) - before) / run.seconds:.0%} of a core")
    answering.cancel()


def _search_seconds(bot):
    return sum(sum(child.cpu_times()[:2]) for child in bot.system.children())


def report(name, run):
    def spread(waits):
        ascending = sorted(waits)
        picked = (ascending[int(share * (len(waits) - 1))] for share in (0.5, 0.99, 1))
        return " / ".join(f"{1000 * wait:.0f}" for wait in picked)

    print(
        f"  {name}: {run.rate:.1f} moves/s, {run.cpu_ms:.1f} ms of CPU and"
        f" {len(run.requests) / run.moves:.2f} requests a move;"
        f" server {run.server_cpu_seconds / run.seconds:.0%} busy\n"
        f"    median / 99% / worst: acknowledged in {spread(run.acknowledged)} ms,"
        f" shown in {spread(run.shown)} ms",
        flush=True,
    )
    return run


def report_memory(bot):
    """The high-water marks, as Linux keeps them."""

    def peak(process):
        status = Path(f"/proc/{process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    children = sum(map(peak, bot.system.children()))
    print(f"  peak memory: {peak(bot.system):.0f} MB, and {children:.0f} MB in search processes")


async def beside_the_floor(games, moves, parts, random):
    ahead = 6 + 4 * moves // games
    sizes = {"open_games": games, "finished_games": 0, "clicks_ahead": ahead, "pace": Pace.NORMAL}
    async with warm_floor(random, **sizes) as bare, warm_bot(random, **sizes) as (bot, driver):
        floor, usual = await by_turns(bare, driver, moves)
        report("floor", floor)
        report("bot", usual)
        print(f"  share of the floor: {usual.rate / floor.rate:.2f}", end="")
        print(f" ({floor.cpu_ms / usual.cpu_ms:.2f} by CPU time)")
        limited = count_limited(usual.requests) / usual.moves
        print(f"  {limited:.2f} requests a move count towards Discord's limit,", end="")
        print(f" which allows {GLOBAL_LIMIT / limited:.0f} moves/s")
        if "latency" in parts:
            report("at half that rate", await driver.at_rate(moves // 2, usual.rate / 2))
        if "hard" in parts:
            await measure_beside_hard_games(bot, driver, random, moves // 2, usual.rate / 2)
        report_memory(bot)


async def tenfold(games, moves, random):
    """At the daily pace, since going once round so many games can outlast a normal turn."""
    few = {"open_games": games, "finished_games": 0, "clicks_ahead": 6 + 2 * moves // games}
    many = {"open_games": 10 * games, "finished_games": 100 * games, "clicks_ahead": 3}
    async with (
        warm_bot(random, pace=Pace.DAILY, **many) as (bot, crowded),
        warm_bot(random, pace=Pace.DAILY, **few) as (_, driver),
    ):
        usual, large = await by_turns(driver, crowded, moves)
        report(f"{games} games", usual)
        report(f"{10 * games} games", large)
        print(f"  time a move: {usual.rate / large.rate:.2f} times as long", end="")
        print(f" ({large.cpu_ms / usual.cpu_ms:.2f} by CPU time)")
        report_memory(bot)


async def under_the_limits(games, moves, random):
    """With the rate limiter on, and a server that enforces Discord's limits."""
    ahead, limits = 6 + 2 * moves // games, RateLimits()
    sizes = {"open_games": games, "finished_games": 0, "clicks_ahead": ahead, "pace": Pace.NORMAL}
    async with populated(random, sizes, limits) as (bot, tables):
        bot.server.interfere("", faults.slow(ROUND_TRIP_SECONDS))
        await bot.start()
        await until(lambda: bot.is_healthy)
        driver = PlayersDriver(bot, tables, random)
        await driver.once_each()
        run = report("under the limits", await driver.at_rate(moves, LIMITED_RATE))
        [(held,)] = query(bot.database, "SELECT count(held_since) FROM games")
        ended = time.monotonic()
        await until(lambda: not query(bot.database, BEHIND), 600)
        print(
            f"  {sum(wait > 1 for wait in run.shown)} of {moves} moves took over a second;"
            f" {limits.refused.total()} refused with 429, and {held} clocks stopped\n"
            f"  {count_limited(run.requests) / moves:.2f} requests a move count towards the limit;"
            f" the other messages caught up in {time.monotonic() - ended:.0f} s"
        )
        driver.check_stored()


async def main(games, moves, parts):
    if set(parts) - {"tenfold", "limits"}:
        await beside_the_floor(games, moves, parts, Random(1))
    if "tenfold" in parts:
        await tenfold(games, moves, Random(1))
    if "limits" in parts:
        await under_the_limits(games, moves, Random(1))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=3000, help="in each measurement at full speed")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    asyncio.run(main(**vars(parser.parse_args())))
