"""What `/tournament export` costs for a full league, beside replaying its games.

Run: python -m benchmarks.tournament_export [--players N]
"""

import argparse
import asyncio
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from bot.matches import rows as match_rows
from bot.matches.clocks.clock import Pace
from bot.rules import RULESETS
from bot.store import Store
from bot.store.tournaments import TournamentStore
from bot.tournaments import export, rows
from bot.tournaments.change import Change, Now
from tests.support.many_games import played, store_copies
from tests.tournaments.paper import Paper, by_chance

DIFFERENT_GAMES = 32  # each is copied, since a record is compressed on its own anyway
LEAGUES = [("jinme", {}), ("jinme", {"board": "hex6"}), ("domino", {}), ("domino", {"limit": 100})]
PLAYERS = [SimpleNamespace(id=number, name=f"p{number}") for number in (1, 2)]


async def store_league(store, ruleset, rules, players):
    """Every game is played to its end at random."""
    options, random = ruleset.complete(rules), Random(1)
    league = Paper("league", players, pace=Pace.DAILY).play_out(by_chance(random)).tournament
    for _ in range(DIFFERENT_GAMES):
        game = played(ruleset, options, 1, PLAYERS, random, clicks=10_000)
        await store_copies(store, game, 1, len(league.pairings) // DIFFERENT_GAMES + 1)
    change = Change(replace(league, entrants={}, pairings=()), Now(0, 0, 0))
    change.tournament = replace(league, ruleset=ruleset, options=options)
    await store.database.write(rows.saving(TournamentStore(store.database), change))


async def exported(store):
    """Does what the command does, from a cold start. Returns what became of the records."""
    tournament = rows.from_rows(*await store.load(1))
    names = {number: entrant.name for number, entrant in tournament.entrants.items()}
    export.standings_csv(tournament, names)
    export.games_csv(tournament, names)
    try:
        return f"{len(await export.records_zip(store, tournament, names)) / 2**20:.1f} MiB"
    except export.ArchiveTooLarge:
        return "too large to attach"


async def measure(players):
    games = players * (players - 1) // 2
    for kind, rules in LEAGUES:
        with TemporaryDirectory() as folder:
            store = Store(Path(folder) / "games.db")
            await store.database.open()
            await store_league(store, RULESETS[kind], rules, players)

            began, cpu = time.perf_counter(), time.process_time()
            records = await exported(TournamentStore(store.database))
            seconds, cpu = time.perf_counter() - began, time.process_time() - cpu

            sample, replaying = range(1, games + 1, games // 100 + 1), time.process_time()
            for match_id in sample:
                match_rows.from_rows(*await store.games.load(match_id))
            replaying = (time.process_time() - replaying) * games / len(sample)
            await store.database.close()
        print(
            f"{kind} {rules}, {games} games: {cpu:.2f} s of CPU, {seconds:.2f} s in all; "
            f"records {records}; replaying them would take about {replaying:.0f} s"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=128)
    asyncio.run(measure(**vars(parser.parse_args())))


if __name__ == "__main__":
    main()
