"""How many taps a move takes, and how many requests, in whole games with random moves.

Run: python -m benchmarks.taps [--games N]
"""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cogs.screens.controls import Action, Control
from tests.support.loopback.audit import Audit
from tests.support.loopback.limits import count_limited
from tests.support.loopback.party import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.server import Loopback, until

TABLES = {
    "Jinmetori": ("jinme", 2),
    "Four Set for two": ("domino", 2),
    "Four Set for three": ("domino", 3),
}


async def count(server, audit, parties):
    """From the first move to the result, so without the lobby."""
    await asyncio.gather(*(party.leave_the_lobby() for party in parties))
    await until(audit.is_delivered)
    server.requests.clear()
    earlier = len(server.api.interactions)
    await asyncio.gather(*(party.play() for party in parties))
    await until(audit.is_delivered)
    clicks = list(server.api.interactions.values())[earlier:]
    moves = Counter(Control.parse(click.data["custom_id"]).action for click in clicks)[Action.TAP]
    return (
        f"{moves} moves; {len(clicks) / moves:.2f} taps a move,"
        f" {len(server.requests) / moves:.2f} requests,"
        f" of which {count_limited(server.requests) / moves:.2f} count towards the limit"
    )


async def main(games):
    with TemporaryDirectory() as folder:
        async with Loopback() as server, BotProcess(server, Path(folder)) as bot:
            await bot.start()
            audit = Audit(server, bot.database)
            for name, table in TABLES.items():
                parties = [Party(server, Random(seed), *table) for seed in range(games)]
                print(f"{name}: {await count(server, audit, parties)}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="of each kind")
    asyncio.run(main(**vars(parser.parse_args())))
