"""What forgetting a member costs everyone else: `python -m benchmarks.forgetting`.

The real bot runs against the loopback server, on a file of many finished games. Moves and
`/jinme challenge` keep coming, first undisturbed and then while a member is forgotten.
"""

import argparse
import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random

from benchmarks.load.__main__ import populated
from benchmarks.load.driver import Driver
from bot.matches.clocks.clock import Pace
from cogs.screens.controls import Action
from tests.support.loopback.audit import query
from tests.support.loopback.party import Party
from tests.support.loopback.server import until

_MOVES_A_SECOND = 10
_NAME = "Somebody Private"


def give_games_to(member, database, games, finished):
    """Spread over the whole file, as years of play would be."""
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("PRAGMA secure_delete = ON")
        connection.execute(
            "UPDATE participants SET user_id = ?, name = ?, username = ?"
            " WHERE number = 1 AND game_id <= ? AND game_id % ? = 0",
            (member.id, _NAME, _NAME, finished, finished // games),
        )


async def while_others_play(name, driver, server, random, work):
    task, shown, challenges = asyncio.create_task(work), [], []
    began = time.monotonic()
    task.add_done_callback(lambda _: print(f"{name}, {time.monotonic() - began:.1f} s:"))

    async def challenge():
        while not task.done():
            challenges.append(Party(server, random, "jinme").propose())
            await asyncio.sleep(0.25)

    challenging = asyncio.create_task(challenge())
    while not task.done():
        shown += (await driver.at_rate(_MOVES_A_SECOND, _MOVES_A_SECOND)).shown
    await asyncio.gather(task, challenging)
    await until(lambda: all(command.acknowledged_at for command in challenges))
    answered = [command.acknowledged_at - command.sent_at for command in challenges]
    for what, waits in (("moves shown", shown), ("challenges answered", answered)):
        median, worst = 1000 * sorted(waits)[len(waits) // 2], 1000 * max(waits)
        print(f"  {len(waits)} {what} in {median:.0f} ms, at worst {worst:.0f}", flush=True)


async def forget(member, server, database):
    """Until the file has been swept."""
    command = server.slash(
        member, server.world.add_channel(server.world.add_guild()), "games forget"
    )
    await until(lambda: command.original and command.original.choices(Action.FORGET))
    server.click(member, command.original, command.original.choices(Action.FORGET)[0])
    left = (
        "SELECT has_scraps OR EXISTS (SELECT 1 FROM participants WHERE user_id = ?) FROM erasures"
    )
    while query(database, left, member.id) != [(0,)]:  # noqa: ASYNC110 - it is in another process
        await asyncio.sleep(0.2)


def traces(member, database):
    files = [file.read_bytes() for file in database.parent.glob(f"{database.name}*")]
    return sum(file.count(_NAME.encode()) + file.count(member.id.to_bytes(8)) for file in files)


async def main(finished, theirs):
    random = Random(1)
    sizes = {"open_games": 100, "finished_games": finished, "clicks_ahead": 20, "pace": Pace.DAILY}
    async with populated(random, sizes, module="benchmarks.load.unpaced") as (bot, tables):
        server, database = bot.server, bot.database
        member = server.world.add_user("private")
        give_games_to(member, database, theirs, finished)
        before, megabytes = traces(member, database), database.stat().st_size / 1e6
        print(f"{finished} finished games, {megabytes:.0f} MB; the member played {theirs}")
        await bot.start()
        driver = Driver(bot, tables, random)
        await driver.once_each()
        for name, work in (
            ("undisturbed", asyncio.sleep(5)),
            ("while forgetting", forget(member, server, database)),
        ):
            await while_others_play(name, driver, server, random, work)
        await bot.kill()
        driver.check_stored()
        print(
            f"the member's id or name in the files: {before} times, then {traces(member, database)}"
        )
        print(f"integrity check: {query(database, 'PRAGMA integrity_check')[0][0]}")
        began = time.monotonic()
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM")
        print(f"for comparison, VACUUM would hold every write for {time.monotonic() - began:.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--finished", type=int, default=100_000, help="games in the file")
    parser.add_argument("--theirs", type=int, default=1000, help="of those, the member's")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.finished, arguments.theirs))
