"""Many members play `hard` on one worker, while hints, reviews and GIFs are asked for.

Run: python -m benchmarks.search_queue [--members N] [--seconds N] [--think SECONDS] [--analysts N]

With analysts, those take the place of the reviews and GIFs. They play lines of their own on the web
board in every other spell, and the replies in the two kinds of spell are compared.
"""

import argparse
import asyncio
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from aiohttp import ClientSession

from bot.web import limits
from cogs.screens.controls import Action
from tests.support.loopback.pages import ask_for_link
from tests.support.loopback.party import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until
from tests.support.sockets import Page, moves_in, web_settings

HINTED = 0.1  # of the turns
FINISHED_GAMES = 4
PATIENCE = 600
SPELL = 10  # seconds
LONGEST_LINE = 6


class Crowd:
    def __init__(self, server, think):
        self.server, self.think, self.random = server, think, Random(0)
        self.waits = defaultdict(list)
        self.analysing = asyncio.Event()

    @contextmanager
    def timing(self, name):
        """What is still awaited at the end counts too, with the wait so far."""
        began = monotonic()
        try:
            yield
        except asyncio.CancelledError:
            self.waits[f"unanswered {name}"].append(monotonic() - began)
            raise
        self.waits[name].append(monotonic() - began)

    async def seated(self, level):
        party = Party(self.server, self.random, "jinme", 1, level, colour="black")
        await party.begin()
        return party

    async def play(self, party):
        while True:
            await asyncio.sleep(self.think * self.random.uniform(0.5, 1.5))
            if party.is_over:
                party = await self.seated("hard")
            if self.random.random() < HINTED:
                with self.timing("hints"):
                    await self.hint(party)
            with self.timing("replies beside analysts" if self.analysing.is_set() else "replies"):
                await party.move()
                await party.settle()

    async def hint(self, party):
        asked = self.server.slash(*party.members, party.channel, "jinme hint")
        await until(lambda: asked.original and "A good move" in asked.original.text, PATIENCE)

    async def look_back(self, parties):
        for party in parties:
            [member] = party.members
            with self.timing("reviews"):
                await answer(self.server.slash(member, party.channel, "games review"))
            replay = await answer(self.server.slash(member, party.channel, "games replay"))
            with self.timing("GIFs"):
                await answer(self.server.click(member, replay, *replay.choices(Action.REPLAY_GIF)))

    async def take_spells(self):
        while True:
            await asyncio.sleep(SPELL)
            self.analysing.clear() if self.analysing.is_set() else self.analysing.set()

    async def analyse(self, page):
        """As fast as a member's limit allows in the long run."""
        while True:
            ply, line = self.random.randrange(len(page.latest["review"]["chances"]) // 2), []
            found = await page.analyse(ply)
            while len(line) < LONGEST_LINE and found["turn"]:
                await self.analysing.wait()
                pause = asyncio.create_task(asyncio.sleep(60 / limits.ANALYSES_A_MINUTE))
                line.append(self.random.choice(moves_in(found)))
                with self.timing("sharp analyses"):
                    found = await page.analyse(ply, *line)
                await pause


async def reviewed(session, link):
    """A page, once the game's review is there."""
    page = await Page.open(session, link)
    await page.analyse(0)
    await page.until(lambda: "review" in page.latest)
    return page


async def answer(interaction):
    """Its message, once that has a picture."""
    return await until(
        lambda: (shown := interaction.original) and shown.attachments and shown, PATIENCE
    )


async def measure(args, folder):
    settings = web_settings() if args.analysts else {}
    async with (
        Loopback() as server,
        BotProcess(server, folder, **settings) as bot,
        ClientSession() as session,
    ):
        await bot.start()
        crowd = Crowd(server, args.think)
        finished = [await crowd.seated("casual") for _ in range(args.analysts or FINISHED_GAMES)]
        links = [await ask_for_link(party, *party.members) for party in finished[: args.analysts]]
        await asyncio.gather(*(party.play() for party in finished))
        pages = [await reviewed(session, link) for link in links]
        parties = [await crowd.seated("hard") for _ in range(args.members)]
        worker = max(bot.system.children(), key=lambda child: child.memory_info().rss)
        before = sum(worker.cpu_times()[:2])
        doings = [*map(crowd.play, parties), *map(crowd.analyse, pages)]
        doings.append(crowd.take_spells() if pages else crowd.look_back(finished))
        tasks = [asyncio.create_task(doing) for doing in doings]
        done, running = await asyncio.wait(tasks, timeout=args.seconds)
        for task in done:
            task.result()
        for task in running:
            task.cancel()
        await asyncio.wait(running)
        busy = (sum(worker.cpu_times()[:2]) - before) / args.seconds
        print(f"The worker had {busy:.0%} of a core, and {worker.memory_info().rss >> 20} MB.")
    for name, waits in sorted(crowd.waits.items()):
        waits.sort()
        print(
            f"{len(waits)} {name}: median {median(waits):.2f} s,"
            f" 95% within {waits[int(0.95 * len(waits))]:.2f} s, at most {waits[-1]:.2f} s"
        )
    if beside := crowd.waits.get("replies beside analysts"):
        ratio = median(beside) / median(crowd.waits["replies"])
        print(f"Beside analysts, the median reply takes {ratio:.2f} times as long (target 2).")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--members", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--think", type=float, default=4, help="a member's mean time for a move")
    parser.add_argument("--analysts", type=int, default=0)
    with TemporaryDirectory() as folder:
        asyncio.run(measure(parser.parse_args(), Path(folder)))


if __name__ == "__main__":
    main()
