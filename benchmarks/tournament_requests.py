"""A whole Swiss through the real bot, on a loopback server that enforces Discord's rate limits.

Every game is resigned as soon as its round is all posted, so that results come in one burst.
It takes about 16 minutes, nearly all of them spent waiting for those limits and for the breaks.

Run: python -m benchmarks.tournament_requests [--players N] [--rounds N]
"""

import argparse
import asyncio
import re
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cogs.screens.controls import Action
from cogs.tournaments.screens.controls import Verb
from tests.support.loopback.limits import GLOBAL_LIMIT, RateLimits
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until

PATIENCE_SECONDS = 600


class Run:
    def __init__(self, server, players):
        self.server, world = server, server.world
        self.channel = world.add_channel(world.add_guild())
        self.members = [world.add_user(f"player{number}") for number in range(players)]
        self.random = Random(1)
        self.writes = 0  # of the live message
        server.api.watchers.append(self._count)

    def _count(self, message):
        self.writes += not message.is_private and bool(message.choices(Verb.GAMES))

    def saying(self, words):
        return next((m for m in self.channel.visible if re.search(words, m.content)), None)

    async def click(self, member, message, action):
        click = self.server.click(member, message, message.choices(action)[0])
        await until(lambda: click.acknowledged_at)

    async def start(self, rounds):
        host = self.members[0]
        options = {"name": "Open", "game": "jinme", "rounds": rounds}
        self.server.slash(host, self.channel, "tournament create", **options)
        card = await until(lambda: self.saying("Open"))
        await asyncio.gather(*(self.click(member, card, Verb.JOIN) for member in self.members))
        await until(lambda: f"{len(self.members)} players" in card.content)
        await self.click(host, card, Verb.START)

    async def play(self, round):
        """Returns the seconds from the round's announcement until its last board is posted."""
        games = len(self.members) // 2
        await until(lambda: self.saying(f"Round {round} of"), PATIENCE_SECONDS)
        began = time.monotonic()

        def posted():
            threads = self.channel.threads[(round - 1) * games :]
            return len(threads) == games and all(thread.live for thread in threads) and threads

        threads = await until(posted, PATIENCE_SECONDS)
        seconds = time.monotonic() - began
        await asyncio.gather(*map(self._resign, threads))
        return seconds

    async def _resign(self, thread):
        players = [member for member in self.members if f"**{member.name}**" in thread.live.content]
        loser = self.random.choice(players)
        asked = self.server.slash(loser, thread, "jinme resign")
        await until(lambda: asked.answers and asked.answers[0].choices(Action.GIVE_UP))
        await self.click(loser, asked.answers[0], Action.GIVE_UP)


async def measure(players, rounds):
    limits = RateLimits()
    with TemporaryDirectory() as folder:
        async with Loopback(limits) as server, BotProcess(server, Path(folder)) as bot:
            run = Run(server, players)
            await bot.start()
            await until(lambda: bot.is_healthy)
            await run.start(rounds)
            for round in range(1, rounds + 1):
                print(f"round {round}: all posted in {await run.play(round):.0f} s", flush=True)
            await until(lambda: run.saying("wins the tournament|share the win"), PATIENCE_SECONDS)
            await bot.stop()

    paced = (r for r in server.requests if not re.search("/interactions/|/webhooks/", r))
    for request, count in Counter(re.sub(r"\d+", "N", r) for r in paced).most_common():
        print(f"{count:6} {request}")
    print(f"writes of the standings: {run.writes}, for {rounds * (players // 2)} results")
    print(f"busiest second: {limits.busiest_second} requests, of {GLOBAL_LIMIT} allowed")
    print(f"refused as too fast: {dict(limits.refused) or 'none'}")
    return limits.refused.total() + bot.log.count("Traceback")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=128)
    parser.add_argument("--rounds", type=int, default=7)
    sys.exit(asyncio.run(measure(**vars(parser.parse_args()))) > 0)


if __name__ == "__main__":
    main()
