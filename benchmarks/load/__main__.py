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

from benchmarks.load.driver import Driver
from benchmarks.load.floor import PLACES
from benchmarks.load.population import populate
from tests.support.loopback.party import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until

GLOBAL_LIMIT = 50  # requests a second
HARD_GAMES = 20
STARTS = 5
PARTS = ("latency", "hard", "tenfold")


@asynccontextmanager
async def populated(random, **sizes):
    with TemporaryDirectory() as folder:
        async with Loopback() as server, BotProcess(server, Path(folder)) as bot:
            tables = await populate(server.world, bot.database, random, **sizes)
            gc.freeze()  # or the server's own pauses would be charged to the client
            yield bot, tables
            assert "Traceback" not in bot.log, bot.log


async def measure_floor(bot, tables, random, moves):
    places = {t.game: [(m.channel.id, m.id) for m in t.messages.values()] for t in tables}
    (bot.folder / PLACES).write_text(json.dumps(places))
    async with BotProcess(bot.server, bot.folder, "benchmarks.load.floor") as floor:
        await floor.start()
        driver = Driver(floor, tables, random)
        await driver.once_each()
        return report("floor", await driver.at_full_speed(moves))


async def measure_bot(bot, tables, random, moves):
    """From a cold start to full speed."""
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
    return driver, report("bot", await driver.at_full_speed(moves))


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
        return " / ".join(f"{1000 * waits[int(s * (len(waits) - 1))]:.0f}" for s in (0.5, 0.99, 1))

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


async def main(games, moves, parts):
    random = Random(1)
    print(f"{games} open games", flush=True)
    sizes = {"open_games": games, "finished_games": 0, "clicks_ahead": 6 + 4 * moves // games}
    async with populated(random, **sizes) as (bot, tables):
        floor = await measure_floor(bot, tables, random, moves)
        driver, usual = await measure_bot(bot, tables, random, moves)
        print(f"  share of the floor: {usual.rate / floor.rate:.2f}", end="")
        print(f" ({floor.cpu_ms / usual.cpu_ms:.2f} by CPU time)")
        limited = sum(" /channels/" in request for request in usual.requests) / usual.moves
        print(f"  {limited:.2f} requests a move count towards Discord's limit,", end="")
        print(f" which allows {GLOBAL_LIMIT / limited:.0f} moves/s")
        if "latency" in parts:
            report("at half that rate", await driver.at_rate(moves // 2, usual.rate / 2))
        if "hard" in parts:
            await measure_beside_hard_games(bot, driver, random, moves // 2, usual.rate / 2)
        report_memory(bot)
        driver.check_stored()
    if "tenfold" in parts:
        print(f"{10 * games} open games and {100 * games} finished", flush=True)
        sizes = {"open_games": 10 * games, "finished_games": 100 * games, "clicks_ahead": 3}
        async with populated(random, **sizes) as (bot, tables):
            driver, large = await measure_bot(bot, tables, random, moves)
            print(f"  time a move: {usual.rate / large.rate:.2f} times as long", end="")
            print(f" ({large.cpu_ms / usual.cpu_ms:.2f} by CPU time)")
            report_memory(bot)
            driver.check_stored()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=3000, help="in each measurement at full speed")
    parser.add_argument("--parts", nargs="*", choices=PARTS, default=PARTS)
    asyncio.run(main(**vars(parser.parse_args())))
