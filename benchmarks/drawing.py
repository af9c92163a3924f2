"""Draws and encodes our pictures in turn with the 2048 board of the `discord-games` package.

Run: python -m benchmarks.drawing [--games N]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count, islice, zip_longest
from random import Random, seed
from statistics import fmean
from time import thread_time

from discord_games.twenty_48 import Twenty48

from bot.render import domino, jinme
from bot.render.cache import cached
from bot.render.look import Look
from bot.render.picture import fast_deflater
from bot.rules import domino as domino_rules
from bot.rules import jinme as jinme_rules
from bot.text.language import language_for

TILES = 40
TABLES_PER_GAME = 5
TARGETS = {"hex5 board": 3, "table, next move": 1, "table, from nothing": 1, "hand": 1}


def peer_drawings() -> Iterator:
    """The peer's own drawing method, called in this thread, as random games of 2048 go on."""
    random = Random(2048)
    while True:
        game = Twenty48(render_image=True)
        while not game.spawn_new():
            random.choice([game.move_up, game.move_down, game.move_left, game.move_right])()
            yield partial(Twenty48.render_image.__wrapped__, game)


def look_of(game: str, seats: int) -> Look:
    return Look(language_for("en"), names=tuple((f"{game}-{seat}",) for seat in range(seats)))


def boards(game: str) -> Iterator:
    """Every position of a game in which about half of the moves grow a territory."""
    random, position, look = Random(game), jinme_rules.start(), look_of(game, 2)
    while position.mover is not None:
        near = position.board.around(position.stones.of(position.mover))
        growing = [move for move in position.legal_moves if move.bits & near]
        moves = growing if growing and random.random() < 0.5 else position.legal_moves
        position = position.play(random.choice(moves))
        yield "hex5 board", partial(jinme.board, position, look)


def tables(prefix: str) -> Iterator:
    """For each random four-player round that gets so far: the positions either side of 40 tiles."""
    for number in count():
        random = Random(f"{prefix}{number}")
        position = domino_rules.start(4)
        position = position.deal(position.shuffle(random))
        while position.turn is not None:
            plays = [m for m in position.legal_moves if isinstance(m, domino_rules.Play)]
            before, position = position, position.play(random.choice(plays or position.legal_moves))
            laid = sum(len(play.tiles) for play in position.view(None).plays)
            if laid >= TILES and position.turn is not None:
                yield before, position, look_of(f"{prefix}{number}", 4)
                break


def dominoes(prefix: str, rounds: int) -> Iterator:
    """No two tables come from one game, but for the untimed one before a "next move"."""
    for number, (before, position, look) in enumerate(islice(tables(prefix), 2 * rounds)):
        if number % 2:
            yield "table, from nothing", partial(domino.table, position.view(None), look)
        else:
            domino.table(before.view(None), look)
            yield "table, next move", partial(domino.table, position.view(None), look)
            yield "hand", partial(domino.hand, position.view(position.turn), look)


def measure(prefix: str, games: int) -> dict[str, list[tuple[float, float, int]]]:
    """For each picture: its CPU seconds, those of the peer's board just before, and its bytes."""
    streams = [boards(f"{prefix}{number}") for number in range(games)]
    streams += [dominoes(f"{prefix}{number}.", TABLES_PER_GAME) for number in range(games)]
    peer, samples = peer_drawings(), defaultdict(list)
    for kind, draw in (job for turn in zip_longest(*streams) for job in turn if job):
        draw_peer = next(peer)
        began = thread_time()
        draw_peer()
        between = thread_time()
        size = len(draw().png())
        samples[kind].append((thread_time() - between, between - began, size))
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20)
    games = parser.parse_args().games
    seed(2048)  # the peer spawns its tiles from the global generator
    measure("warm", games=6)
    samples = measure("game", games)
    print("Deflate:", "ISA-L" if fast_deflater() else "Pillow's (install isal for ISA-L)")
    print("| Picture | Drawn | Ours, ms | Peer, ms | Times as fast | Target | Mean KB | Most KB |")
    print("|---|---|---|---|---|---|---|---|")
    for kind, target in TARGETS.items():
        ours, peer, sizes = zip(*samples[kind], strict=True)
        ratio = sum(peer) / sum(ours)
        print(
            f"| {kind} | {len(ours)} | {1e3 * fmean(ours):.2f} | {1e3 * fmean(peer):.2f} "
            f"| {ratio:.2f} | {target}, {'met' if ratio >= target else 'missed'} "
            f"| {fmean(sizes) / 1e3:.1f} | {max(sizes) / 1e3:.1f} |"
        )
    print(f"Sprite cache: {cached.currsize / 1e6:.1f} of {cached.maxsize / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
