"""How long autocomplete and the lists of games take with nothing cached, as after a restart.

The member has 20 domino matches near the end of their 30th round, each with a request to call it
off, and 5,000 finished games, in a server with 2,000 open games. Run it as
`python -m benchmarks.suggestions`.
"""

import asyncio
import gc
import os
import time
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import simcord

from bot.app import create_bot
from bot.matches.decisions import requests
from bot.matches.requests import RequestKind
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from tests.support import many_games
from tests.support.server import Server

_REPEATS = 20
_LONGEST = {"limit": 1000}


async def populate(server):
    """Returns the long matches' numbers, and the member who is to move in them."""
    store, channel, guild = server.app.store, server.channel.id, server.guild.id
    table = server.ann, server.bo, server.cy, server.di
    strangers = server.add("ed"), server.add("flo")
    finished = many_games.played(JINME, {"board": "hex3"}, guild, table[:2], Random(1), 999)
    finished_too = many_games.played(JINME, {"board": "hex3"}, guild, table[2:], Random(1), 999)
    for change in (finished, finished_too):
        await many_games.store_copies(store, change, channel, 5000)
    running = many_games.played(JINME, {}, guild, strangers, Random(1), 20)
    await many_games.store_copies(store, running, channel, 1980)
    whole = many_games.played(DOMINO, _LONGEST, guild, table, Random(1), 9999)
    clicks = sum("dm" in entry.data for entry in whole.entries)
    long = many_games.played(DOMINO, _LONGEST, guild, table, Random(1), clicks - 3)
    waiting = next(n for n in long.match.humans if n != long.match.to_move)
    asker = long.match.people[waiting].user_id
    requests.ask(long, asker, RequestKind.CALL_OFF, long.match.version)
    match = long.match
    print(f"a long match has {len(match.game.deals)} rounds and {len(match.game.plies)} moves")
    numbers = await many_games.store_copies(store, long, channel, 20)
    return numbers, server.members[match.people[match.to_move].user_id]


async def measure(server):
    numbers, member = await populate(server)
    admin, matches = server.add("admin", manage_messages=True), server.app.matches
    replay_all = partial(matches.get_all, numbers)
    cases = {
        "/domino play, game": partial(member.complete, "domino play", "game"),
        "/domino play, move": partial(member.complete, "domino play", "move", game=f"{numbers[0]}"),
        "/domino table, game": partial(member.complete, "domino table", "game"),
        "/games export, game": partial(member.complete, "games export", "game"),
        "/games replay, game by name": partial(server.ann.complete, "games replay", "game", "bo"),
        "/games stop, game by name": partial(admin.complete, "games stop", "game", "flo"),
        "/games list": partial(member.slash, "games list"),
        "/games next": partial(member.slash, "games next"),
        "/games list everyone": partial(admin.slash, "games list", everyone=True),
        "replaying the 20 matches": replay_all,
    }
    gc.freeze()  # as the bot does once it has started
    print(f"{'CPU, in ms':30} median  worst")
    for name, case in cases.items():
        taken = []
        for _ in range(1 if case is replay_all else _REPEATS):
            for number in numbers:
                async with matches.erasing([number]):  # which takes it out of the cache
                    pass
            began = time.process_time()
            assert await case()
            taken.append(1000 * (time.process_time() - began))
        print(f"{name:30} {median(taken):6.0f} {max(taken):6.0f}")


async def main():
    with TemporaryDirectory() as folder:
        os.environ["MIRRORFENCE_DATABASE"] = str(Path(folder) / "games.db")
        async with simcord.run(create_bot(), shard_count=1, settle_timeout=120) as env:
            try:
                await measure(Server(env))
            finally:
                await env.bot.close()


if __name__ == "__main__":
    asyncio.run(main())
