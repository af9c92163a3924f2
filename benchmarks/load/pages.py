"""Every player on the web board, under Discord's limits, beside the same games in Discord.

Run: python -m benchmarks.load.pages [--games N] [--seats N] [--rate N] [--seconds N] [--parts ...]
"""

import argparse
import asyncio
import gc
import resource
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from aiohttp import ClientSession, TCPConnector
from discord.utils import utcnow

from benchmarks.load.__main__ import populated, report_memory
from benchmarks.load.driver import Driver
from benchmarks.load.games import SEATS
from benchmarks.load.population import populate
from bot.matches.clocks.clock import Pace
from bot.play.links import Links
from bot.rules.domino import DOMINO
from bot.store import Store
from bot.store.rows import CHANNEL
from bot.web.signin import address_of
from cogs.screens.controls import Control
from tests.support.loopback import faults
from tests.support.loopback.audit import query
from tests.support.loopback.limits import RateLimits
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until
from tests.support.sockets import Page, web_settings

PARTS = ("discord", "busy", "quiet")
PING_SECONDS = 10  # as the page has it
ROUND_TRIP_SECONDS = 0.1  # to Discord
DISCORD_MOVES = 1000
QUIET_GAMES, QUIET_RATE = 50, 20  # few enough for every channel to keep up


class Crowd:
    """A move counts as seen once every other seat has its state."""

    def __init__(self, bot, tables, random):
        self._bot, self._tables, self._random = bot, tables, random
        self._idle = [table for table in tables if table.steps]
        self._moved = set()
        self._pages = {table.game: {} for table in tables}  # and then by member

    async def sign_in(self, session, links):
        async def open_pages():
            for game, user_id, link in waiting:
                self._pages[game][user_id] = page = await Page.open(session, link)
                assert page.state, page.close_reason

        waiting = iter(links)
        await asyncio.gather(*(open_pages() for _ in range(50)))

    async def keep_pinging(self):
        while True:
            began = time.monotonic()
            for number, pages in enumerate(self._pages.values(), 1):
                for page in list(pages.values()):
                    await page.send({"type": "ping"})
                due = began + PING_SECONDS * number / len(self._pages)
                await asyncio.sleep(due - time.monotonic())

    async def once_each(self):
        """As in Discord, each game's first move after a start is left out of the figures."""

        async def keep_moving():
            for table in waiting:
                await self._move(table, time.monotonic())

        waiting, self._idle = iter(self._idle), []
        await asyncio.gather(*(keep_moving() for _ in range(20)))

    async def play(self, moves, rate):
        """Moves come at random moments, whether or not the bot keeps up. Returns their waits."""
        due, moving = time.monotonic(), []
        for _ in range(moves):
            due += self._random.expovariate(rate)
            await asyncio.sleep(due - time.monotonic())
            await until(lambda: self._idle)
            table = self._idle.pop(self._random.randrange(len(self._idle)))
            moving.append(asyncio.create_task(self._move(table, due)))
        return await asyncio.gather(*moving)

    def channels_behind(self):
        return any(table.messages[CHANNEL].version != table.version for table in self._moved)

    def check(self):
        stored = dict(query(self._bot.database, "SELECT id, version FROM games"))
        assert all(stored[table.game] == table.version for table in self._tables)
        assert not any(p.is_closed for pages in self._pages.values() for p in pages.values())

    async def _move(self, table, due):
        step, pages = table.steps.popleft(), self._pages[table.game]
        mover, move = pages[step.user_id], Control.parse(step.data["custom_id"]).detail
        await mover.send(act := mover.request("act", action="move", detail=move))

        async def shows_it(page):
            try:
                await page.until(lambda: page.state["version"] >= step.version_after)
            except TimeoutError:
                cause = mover.answers.get(act["id"]), mover.close_reason, page.close_reason
                raise SystemExit(f"game {table.game}: {move} never showed: {cause}") from None

        for page in pages.values():
            if page is not mover:
                await shows_it(page)
        waited = time.monotonic() - due
        await shows_it(mover)
        table.version = step.version_after
        self._moved.add(table)
        if table.steps:
            self._idle.append(table)
        return waited


async def links_to(bot):
    """Every player's, as (game, member, address)."""
    seats = query(bot.database, "SELECT game_id, user_id FROM participants ORDER BY game_id")
    store = Store(bot.database)
    await store.database.open()
    links, url = Links(store, utcnow), bot.settings["MIRRORFENCE_WEB_URL"]
    matches = (SimpleNamespace(id=game, user_id=user_id, guild_id=0) for game, user_id in seats)
    keys = await asyncio.gather(*map(links.make, matches))
    await store.database.close()
    return [(*seat, address_of(url, key)) for seat, key in zip(seats, keys, strict=True)]


@asynccontextmanager
async def crowded(games, moves, random):
    sizes = {"open_games": games, "finished_games": 0, "clicks_ahead": 10 + 3 * moves // games}
    with TemporaryDirectory() as folder:
        async with (
            Loopback(RateLimits()) as server,
            BotProcess(server, Path(folder), **web_settings()) as bot,
            ClientSession(connector=TCPConnector(limit=0)) as session,
        ):
            tables = await populate(server.world, bot.database, random, pace=Pace.NORMAL, **sizes)
            links, crowd = await links_to(bot), Crowd(bot, tables, random)
            server.interfere("/channels|/guilds", faults.slow(ROUND_TRIP_SECONDS))
            await bot.start()
            await until(lambda: bot.is_healthy)
            pinging, began = asyncio.create_task(crowd.keep_pinging()), time.monotonic()
            await crowd.sign_in(session, links)
            print(f"{games} games; {len(links)} sockets opened in {time.monotonic() - began:.1f} s")
            await crowd.once_each()
            gc.freeze()  # or the crowd's own pauses would be charged to the bot
            yield bot, crowd
            pinging.cancel()
            crowd.check()
            assert await bot.stop() == 0 and "Traceback" not in bot.log, bot.log[-5000:]


async def on_the_page(games, rate, seconds, random):
    """Returns the CPU time a move, in ms, with the edits that were still owed at the end."""
    moves = rate * seconds
    async with crowded(games, moves, random) as (bot, crowd):

        def spent():
            edits = sum(line.startswith("PATCH /channels") for line in bot.server.requests)
            return 1000 * (sum(bot.system.cpu_times()[:2]) - cpu) / moves, edits / moves

        bot.server.requests.clear()
        cpu, began = sum(bot.system.cpu_times()[:2]), time.monotonic()
        waits = sorted(await crowd.play(moves, rate))
        ended, (cpu_ms, edits) = time.monotonic(), spent()
        spread = (f"{1000 * waits[int(share * (moves - 1))]:.0f}" for share in (0.5, 0.95, 0.99))
        print(
            f"  {moves / (ended - began):.0f} moves/s; {cpu_ms:.2f} ms of CPU and {edits:.2f} edits"
            f" a move\n  seen by the other seats in {' / '.join(spread)} ms (median / 95% / 99%)"
        )
        await until(lambda: not crowd.channels_behind(), 300)
        cpu_ms, edits = spent()
        print(
            f"  the channels caught up {time.monotonic() - ended:.1f} s later; with that,"
            f" {cpu_ms:.2f} ms and {edits:.2f} edits a move\n"
            f"  {bot.server.limits.refused.total()} requests refused with 429"
        )
        report_memory(bot)
    return cpu_ms


async def in_discord(games, random):
    """As the load benchmark has it: with no rate limit, and after a first move in every game."""
    sizes = {"open_games": games, "finished_games": 0, "clicks_ahead": 8, "pace": Pace.NORMAL}
    async with populated(random, sizes, module="benchmarks.load.unpaced") as (bot, tables):
        await bot.start()
        driver = Driver(bot, tables, random)
        await driver.once_each()
        run = await driver.at_full_speed(min(DISCORD_MOVES, 3 * games))
    print(f"{games} games in Discord: {run.cpu_ms:.2f} ms of CPU a move")
    return run.cpu_ms


async def main(games, seats, rate, seconds, parts):
    SEATS[DOMINO] = seats
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    discord = await in_discord(games, Random(1)) if "discord" in parts else None
    for part, size in {"busy": (games, rate), "quiet": (QUIET_GAMES, QUIET_RATE)}.items():
        if part in parts:
            length = seconds if part == "busy" else min(seconds, 30)
            cpu_ms = await on_the_page(*size, length, Random(1))
            if discord:
                print(f"  share of Discord's CPU time: {cpu_ms / discord:.2f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seats", type=int, default=2, help="at a domino table")
    parser.add_argument("--rate", type=int, default=200, help="moves a second")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    asyncio.run(main(**vars(parser.parse_args())))
