"""Many members play `hard` on one worker, while hints, reviews and GIFs are asked for.

Run: python -m benchmarks.search_queue [--members N] [--seconds N] [--think SECONDS]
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

from cogs.screens.controls import Action
from tests.support.loopback.party import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until

HINTED = 0.1  # of the turns
FINISHED_GAMES = 4
PATIENCE = 600


class Crowd:
    def __init__(self, server, think):
        self.server, self.think, self.random = server, think, Random(0)
        self.waits = defaultdict(list)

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
            with self.timing("replies"):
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


async def answer(interaction):
    """Its message, once that has a picture."""
    return await until(
        lambda: (shown := interaction.original) and shown.attachments and shown, PATIENCE
    )


async def measure(args, folder):
    async with Loopback() as server, BotProcess(server, folder) as bot:
        await bot.start()
        crowd = Crowd(server, args.think)
        finished = [await crowd.seated("casual") for _ in range(FINISHED_GAMES)]
        await asyncio.gather(*(party.play() for party in finished))
        parties = [await crowd.seated("hard") for _ in range(args.members)]
        worker = max(bot.system.children(), key=lambda child: child.memory_info().rss)
        before = sum(worker.cpu_times()[:2])
        doings = [*map(crowd.play, parties), crowd.look_back(finished)]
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


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--members", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--think", type=float, default=4, help="a member's mean time for a move")
    with TemporaryDirectory() as folder:
        asyncio.run(measure(parser.parse_args(), Path(folder)))


if __name__ == "__main__":
    main()
