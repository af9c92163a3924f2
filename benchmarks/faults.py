"""Whole games under every kind of mishap and simultaneous clicks, checked against the database.

Run: python -m benchmarks.faults [--games N] [--tournaments N] [--kills N] [--seed N]
"""

import argparse
import asyncio
import re
import sys
import time
from collections import Counter
from contextlib import nullcontext
from itertools import cycle, groupby, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from cogs.screens.controls import Control
from tests.support.loopback.audit import Audit, query
from tests.support.loopback.club import Club
from tests.support.loopback.limits import RateLimits
from tests.support.loopback.mishaps import Mishaps
from tests.support.loopback.pages import Pages
from tests.support.loopback.party import Party
from tests.support.loopback.process import BotProcess
from tests.support.loopback.secrecy import tiles_in
from tests.support.loopback.server import Loopback, until

SECOND_CLICK_RATE = 0.3
PEEK_RATE = 0.1
MISHAPS_A_KILL = 2
FORMATS = ("swiss", "knockout", "league")
TABLES_AT_ONCE = 50
TURNS_A_GAME = 50  # well under the average, so that there are enough kills
OVERDUE_SECONDS = 45  # then the mishaps pause: on a busy machine kills can outrun a search
STUCK_SECONDS = 180
TIMEOUTS = "SELECT 1 FROM log WHERE json_extract(data, '$.what') IN ('timeout', 'forfeit')"
TRACEBACK = re.compile(r"Traceback .*\n(?: .*\n)*.*")
# Python's own complaint, from a search worker whose bot was killed while starting it.
ORPHANED_WORKER = re.compile(r"pickle\.load\(from_parent\)[\s^~]*EOFError")


def tracebacks(log):
    return [found for found in TRACEBACK.findall(log) if not ORPHANED_WORKER.search(found)]


def _game_of(offer):
    return Control.parse(offer[2]["custom_id"]).match_id


class FaultRun:
    def __init__(self, server, bot, random):
        self.server, self.bot, self.random = server, bot, random
        self.counts = Counter()
        self.audit = Audit(server, bot.database)
        self._overdue = set()
        bot.settings["BREAK_SECONDS"] = "1"  # between the rounds of a tournament
        self.mishaps = Mishaps(server, bot, random, self.counts)
        self.pages = Pages(bot, self.audit, self.counts)

    def party(self, number):
        random = Random(self.random.random())
        level = "easy" if random.random() < 0.2 else None
        by_dm = random.random() < 0.2
        if number % 2:
            return Party(self.server, random, "jinme", 1 if level else 2, level, by_dm=by_dm)
        people, limit = random.randint(2, 3 if level else 4), random.choice((0, 0, 0, 100))
        return Party(self.server, random, "domino", people, level, by_dm=by_dm, limit=limit)

    def club(self, number):
        random, format = Random(self.random.random()), FORMATS[number % len(FORMATS)]
        rules = ({"game": "jinme", "board": "hex3"}, {"game": "domino", "mode": "block"})
        return Club(self.server, random, random.randint(4, 5), format=format, **rules[number % 2])

    async def play(self, parties, kills, turns, on_pages=()):
        """Returns what went wrong. There are about so many kills in so many turns."""

        async def host(waiting):
            for party in waiting:
                async with self.pages.beside(party) if party in on_pages else nullcontext():
                    await self._play_out(party)

        waiting, passing = iter(parties), cycle(self.mishaps.passing)
        await self.bot.start()
        finished = asyncio.gather(*(host(waiting) for _ in range(TABLES_AT_ONCE)))
        while not finished.done():
            for mishap in (*islice(passing, MISHAPS_A_KILL), self.mishaps.kill):
                gap = self.random.uniform(0, 2 * turns / kills / (MISHAPS_A_KILL + 1))
                await self._until_turn(self.counts["turns"] + gap, finished)
                await mishap()
        await finished
        await until(self.audit.is_delivered, STUCK_SECONDS)
        status = await self.bot.stop()
        [(stored, ended)] = query(self.bot.database, "SELECT count(*), count(ended_at) FROM games")
        [(paired,)] = query(self.bot.database, "SELECT count(match_id) FROM pairings")
        wanted = paired + sum(isinstance(party, Party) for party in parties)
        self.counts["games"], self.counts["games in tournaments"] = stored, paired
        self.counts["games by DM"] = sum(party.channel.guild_id is None for party in parties)
        checks = {
            f"of {wanted} games, {stored} began and {ended} ended": ended == stored == wanted,
            "a clock ran out": not query(self.bot.database, TIMEOUTS),
            "too few kills": self.counts["kills"] >= kills,
            "the bot did not stop cleanly": status == 0,
        }
        failed = [problem for problem, ok in checks.items() if not ok]
        failed += [problem for party in parties for problem in party.problems()]
        failed += self.pages.problems()
        return self.audit.problems() + failed + tracebacks(self.bot.log)

    async def _until_turn(self, turns, finished):
        def is_time():
            return finished.done() or (self.counts["turns"] >= turns and not self._overdue)

        await until(is_time, 2 * STUCK_SECONDS)
        await asyncio.sleep(self.random.uniform(0, 0.05))

    async def _play_out(self, party):
        """The players only click. They never ask for a message again, which would hide a fault."""
        earlier, progress, stirred_at = {}, None, time.monotonic()
        while not party.is_over:
            waited = time.monotonic() - stirred_at
            assert waited < STUCK_SECONDS, self._why_stuck(party)
            if waited > OVERDUE_SECONDS and party not in self._overdue:
                self._overdue.add(party)
                self.counts["pauses in the mishaps"] += 1
            writes = party.writes
            if not party.live:
                await self._propose(party)
            elif self.server.gateway.is_connected and (offers := party.offers()):
                for _, in_one_game in groupby(sorted(offers, key=_game_of), _game_of):
                    self._click(party, list(in_one_game), earlier)
            elif self.server.gateway.is_connected:
                party.type_commands()
            for _ in range(20):
                await asyncio.sleep(0.1)
                if party.writes != writes:
                    break
            if party.progress != progress:
                progress, stirred_at = party.progress, time.monotonic()
                self._overdue.discard(party)

    def _why_stuck(self, party):
        messages = [m for channel in party.channels for m in list(channel.messages.values())[-4:]]
        games = {f"game {m.control.match_id}:" for m in messages if m.control}
        logged = [line for line in self.bot.log.splitlines() if any(g in line for g in games)]
        return "\n".join(map(str, ("stuck:", *messages, *logged[-20:])))

    async def _propose(self, party):
        """Again only if the bot died with the command or refused it, so that there is one game."""
        sql = (
            "SELECT 1 FROM places WHERE channel_id = ?1"
            " UNION SELECT 1 FROM tournaments WHERE channel_id = ?1"
            " UNION SELECT 1 FROM participants WHERE user_id = ?2"
        )
        await until(lambda: self.server.gateway.is_connected)
        if not query(self.bot.database, sql, party.channel.id, party.members[0].id):
            command, kills = party.propose(), self.counts["kills"]

            def is_settled():
                is_refused = any(answer.is_private for answer in command.answers)
                return party.live or is_refused or self.counts["kills"] > kills

            await until(is_settled, STUCK_SECONDS)

    def _click(self, party, offers, earlier):
        """A click that must be refused goes first, and for another move, or it could hide."""
        random = party.random
        chosen, other = random.choices(offers, k=2)
        (member, message, _), clicks = chosen, [chosen]
        if random.random() < SECOND_CLICK_RATE:
            rivals = [m for m in party.members if m is not member and not message.channel.recipient]
            rival = random.choice(rivals or [member])
            outdated = random.choice(earlier.get(member, offers))
            clicks.insert(0, random.choice((chosen, other, (rival, *other[1:]), outdated)))
        for click in clicks:
            self.server.click(*click)
        if random.random() < PEEK_RATE and (peeks := party.peeks()):
            self.server.click(*random.choice(peeks))
        if moves := party.moves():
            earlier[member] = [move for move in moves if move[0] is member] or offers
        self.counts["turns"] += 1
        self.counts["simultaneous clicks"] += len(clicks) - 1


async def main(games, tournaments, kills, seed):
    began = time.monotonic()
    with TemporaryDirectory() as folder:
        async with Loopback(RateLimits()) as server, BotProcess(server, Path(folder)) as bot:
            run = FaultRun(server, bot, Random(seed))
            parties = [*map(run.club, range(tournaments)), *map(run.party, range(games))]
            on_pages = parties[tournaments::3]
            problems = await run.play(parties, kills, TURNS_A_GAME * games, on_pages)
            [(moves,)] = query(bot.database, "SELECT count(*) FROM log WHERE kind = 'move'")
    totals = {
        "moves": moves,
        "clicks and commands": len(server.api.interactions),
        "requests": len(server.requests),
        "429s from the global limit": server.limits.refused["global"],
        "429s from a channel's limit": server.limits.refused["channel"],
        "messages checked": sum(map(len, run.audit.shown.values())),
        "hands checked": sum(
            bool(tiles_in(m))
            for kept in (run.audit.shown, run.audit.private)
            for game in kept.values()
            for m in game
        ),
        "pings left behind": len(run.audit.pings()),
        "seconds": round(time.monotonic() - began),
        "problems": len(problems),
    }
    for name, count in (*sorted(run.counts.items()), *totals.items()):
        print(f"{count:7} {name}")
    print(*problems, sep="\n")
    return int(bool(problems))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="outside tournaments")
    parser.add_argument("--tournaments", type=int, default=3)
    parser.add_argument("--kills", type=int, default=10, help="at least so many")
    parser.add_argument("--seed", type=int, default=1)
    sys.exit(asyncio.run(main(**vars(parser.parse_args()))))
