"""The web board's weight, and what its frames cost.

Run: python -m benchmarks.page [--games N]
"""

import argparse
import gzip
from collections.abc import Iterator
from importlib import resources
from random import Random
from statistics import fmean
from time import process_time

from bot.matches.match import Match, Person
from bot.play.snapshot import Snapshot
from bot.rules.domino import DOMINO, Play
from bot.rules.game import Game
from bot.rules.jinme import JINME
from bot.rules.protocol import Ruleset
from bot.text.language import language_for
from bot.web import frames

TARGET = 50_000
NEVER_LOADED = {"types.js", "editor-types.js"}
LOADED_LATER = {"review": "a review", "editor": "the editor"}  # by how the files' names begin


def snapshot(game: Game, seat: int, names: tuple[str, ...] = ("Ann", "Bo", "Cy")) -> Snapshot:
    """That seat's, in a match that has come this far."""
    numbers, version = tuple(range(1, game.seats + 1)), len(game.plies)
    match = Match(
        id=12,
        ruleset=game.ruleset,
        guild_id=1,
        locale="en-US",
        people={number: Person(number, names[number - 1]) for number in numbers},
        players=numbers,
        options=game.options,
        game=game,
        version=version,
        turn_version=version,
    )
    return Snapshot.of(match, seat + 1, seconds_left=522, is_clock_running=True)


def random_game(ruleset: Ruleset, seed: int, seats: int = 2) -> Iterator[Game]:
    """Each position but the last. A domino player passes only when they must."""
    random, game = Random(seed), Game.begin(ruleset, ruleset.complete({}), seats)
    if game.needs_deal:
        game = game.deal(game.position.shuffle(random))
    while moves := game.legal_moves:
        yield game
        game = game.play(random.choice([m for m in moves if isinstance(m, Play)] or moves))


def report_weight() -> None:
    """Each file is compressed by itself, as it is served. Frames count at full size."""
    files = [
        f for f in (resources.files("bot.web") / "page").iterdir() if f.name not in NEVER_LOADED
    ]
    sizes = {file.name: len(gzip.compress(file.read_bytes(), 6)) for file in files}
    weight = sum(size for name, size in sizes.items() if not name.startswith(tuple(LOADED_LATER)))
    print(f"The game's page, gzipped: {weight:,} bytes")
    for prefix, part in LOADED_LATER.items():
        later = [size for name, size in sizes.items() if name.startswith(prefix)]
        print(f"  and {len(later)} more files once {part} is opened: {sum(later):,}")
    for ruleset in (JINME, DOMINO):
        opening = snapshot(next(random_game(ruleset, 0)), 0)
        first = len("".join(frames.Stream().after(opening, language_for("ja"))).encode())
        print(f"  with {ruleset.name}'s first frames: {weight + first:,} (target {TARGET:,})")


def report_cost(ruleset: Ruleset, games: int) -> None:
    """Both seats' frames for every move, from snapshots that are ready."""
    language, spent, sizes = language_for("en"), [], []
    for seed in range(games):
        streams = frames.Stream(), frames.Stream()
        for game in random_game(ruleset, seed):
            snapshots = snapshot(game, 0), snapshot(game, 1)
            started = process_time()
            sent = [s.after(seen, language) for s, seen in zip(streams, snapshots, strict=True)]
            spent.append(process_time() - started)
            sizes += [len(texts[-1].encode()) for texts in sent]
    print(
        f"{ruleset.name}: {1000 * fmean(spent):.2f} ms of CPU a move for both seats, "
        f"{fmean(sizes):,.0f} bytes a state ({len(spent):,} moves)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    report_weight()
    for ruleset in (JINME, DOMINO):
        report_cost(ruleset, games)


if __name__ == "__main__":
    main()
