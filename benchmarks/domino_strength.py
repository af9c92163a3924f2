"""Plays each domino level against the one below, and against two fixed opponents.

`release` plays as e7891b5's `hard` does, and `shedder` always lays the most pips. A player can also
be a level with another number of deals, as master/2400.

Run: python -m benchmarks.domino_strength [--games N] [--mode M] [--seats N] [hard:medium ...]
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import fmean
from time import process_time

from benchmarks import domino_release
from bot.ai.domino import EFFORTS, choose
from bot.ai.domino.search import search
from bot.ai.levels import Level
from bot.estimates import Share
from bot.rules.domino import MODES, HandView, Move, Position, start
from bot.rules.domino.moves import most_pips_first

PAIRINGS = ["medium:easy", "hard:medium", "master:hard", "master:release"]


def move_of(player: str, view: HandView, seed: int) -> Move:
    if player == "shedder":
        return most_pips_first(view.legal_moves)[0]
    if player == "release":
        return domino_release.choose(view, seed)
    if "/" in player:
        level, deals = player.split("/")
        return search(view, replace(EFFORTS[Level(level)], deals=int(deals)), Random(seed), None)
    return choose(view, Level(player), seed)


def play(position: Position, players: list[str], seed: str) -> tuple[Position, list[list[float]]]:
    """The end of a match, and each seat's CPU seconds for every move that it had to choose."""
    deals, seeds = Random(f"deals {seed}"), Random(f"moves {seed}")
    seconds = [[] for _ in players]
    while not position.is_over:
        if position.needs_deal:
            position = position.deal(position.shuffle(deals))
        seat, began = position.turn, process_time()
        move = position.legal_moves[0]
        if len(position.legal_moves) > 1:
            move = move_of(players[seat], position.hand(seat), seeds.getrandbits(32))
            seconds[seat].append(process_time() - began)
        position = position.play(move)
    return position, seconds


def reports(pairing: str, args: argparse.Namespace) -> Iterator[str]:
    """One seat against the rest. Every deal is played from every seat."""
    player, rival = pairing.split(":")
    points, places, seconds = [], [], []
    play(start(2), [player, rival], "compiles, or loads what was compiled")
    for game in range(args.games):
        deal, seat = divmod(game, args.seats)
        players = [player if other == seat else rival for other in range(args.seats)]
        match = start(args.seats, mode=args.mode, limit=args.limit)
        end, spent = play(match, players, f"{args.seed}/{deal}")
        points.append((seat in end.winners) / len(end.winners))
        seconds += spent[seat]
        places.append(1 + end.places[seat])
        if len(points) % args.every == 0 or len(points) == args.games:
            yield (
                f"{player} against {rival}: {Share.of(points)} of {len(points)} games, "
                f"mean place {fmean(places):.2f}; "
                f"{1000 * fmean(seconds):.1f} ms a choice, at most {1000 * max(seconds):.0f} ms"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("pairings", nargs="*", default=PAIRINGS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--mode", choices=MODES, default="fourset")
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--limit", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", type=int, default=1000, help="also report after so many games")
    args = parser.parse_args()
    for pairing in args.pairings:
        for report in reports(pairing, args):
            print(report, flush=True)


if __name__ == "__main__":
    main()
