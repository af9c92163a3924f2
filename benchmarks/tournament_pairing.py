"""How long a Swiss round takes to pair, and how well it is paired, over random results.

Run: python -m benchmarks.tournament_pairing [--players N] [--rounds N] [--runs N]
"""

import argparse
import asyncio
import time
from collections import Counter
from random import Random
from statistics import median

from bot.tournaments import seats, swiss
from tests.tournaments.paper import Paper, by_chance


async def timed_pairing(tournament):
    """The seconds that it takes in a thread, and the longest that the event loop waits."""
    start = last = time.perf_counter()
    pairing, longest = asyncio.ensure_future(asyncio.to_thread(swiss.pair, tournament)), 0
    while not pairing.done():
        await asyncio.sleep(0.001)
        longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    return last - start, longest


async def measure(players, rounds, runs):
    timings, gaps, worst_balance = [], Counter(), 0
    for seed in range(runs):
        paper, judge = Paper("swiss", players, rounds=rounds), by_chance(Random(seed))
        while paper.tournament.is_open:
            points = {entrant: points for _, entrant, points, _ in paper.table}
            gaps.update(abs(points[p.first] - points[p.second]) for p in paper.tournament.pending)
            paper.end(judge)
            if paper.tournament.is_open:
                timings.append(await timed_pairing(paper.tournament))
            paper.wait()
        claims = seats.claims(paper.tournament).values()
        worst_balance = max(worst_balance, *(abs(claim.owed) for claim in claims))

    seconds, stalls = zip(*timings, strict=True)
    print(f"{players} players, {rounds} rounds, {runs} tournaments")
    print(
        f"pairing a round: median {median(seconds) * 1e3:.0f} ms, most {max(seconds) * 1e3:.0f} ms"
    )
    print(f"the event loop's longest wait: {max(stalls) * 1e3:.0f} ms")
    for gap, games in sorted(gaps.items()):
        print(f"games between scores {gap:g} apart: {games / gaps.total():.1%}")
    print(f"most games in one seat over the other, at the end: {worst_balance}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=128)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--runs", type=int, default=20)
    asyncio.run(measure(**vars(parser.parse_args())))


if __name__ == "__main__":
    main()
