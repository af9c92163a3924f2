"""Times playouts beside release e7891b5's, and checks that `domino_release` plays as it does.

Run: python -m benchmarks.domino_speed CHECKOUT, where CHECKOUT is that release with its .venv.
"""

import argparse
import json
import pickle
import subprocess
from pathlib import Path
from random import Random
from time import process_time

import numpy as np

from benchmarks import domino_release
from bot.ai.bitsets import words_of
from bot.ai.domino import plain_move
from bot.ai.domino.engine.playouts import PLAYED, SEEN
from bot.ai.domino.knowledge import Knowledge
from bot.ai.domino.search import shortlist
from bot.rules.domino import HandView, start

# For each view: `hard`'s move, its CPU time and playouts, and the deals that it guessed.
IN_THE_RELEASE = """
import json, pickle, sys, time
from importlib import import_module
from bot.ai.domino import choose

search = import_module("bot.ai.domino.search")
guesses, finish = search.guesses, search.finish
search.guesses = lambda *given: (deals.append(deal) or deal for deal in guesses(*given))
search.finish = lambda playout: played.append(finish(playout))
for seed, view in enumerate(pickle.load(sys.stdin.buffer)):
    deals, played, began = [], [], time.process_time()
    move = choose(view, "hard", seed)
    seconds = time.process_time() - began
    print(json.dumps([str(move), seconds, len(played), [[d.hands, d.piles] for d in deals[1:]]]))
"""


def choices(seats: int, count: int) -> list[HandView]:
    """Views with three or more moves, from the whole length of Four Set rounds."""
    views, random = [], Random(seats)
    while len(views) < count:
        position = start(seats).deal(start(seats).shuffle(random))
        while not position.is_over:
            view = position.hand(position.turn)
            if len(view.legal_moves) > 2:
                views.append(view)
            position = position.play(plain_move(view))
    return views[:count]


def move_on_these_deals(view: HandView, deals: list) -> str:
    known, remaining = domino_release.knowledge_of(view), iter(deals)
    penalties, typical = np.zeros(4, np.int64), domino_release.typical_penalty(view.table)

    def renumbered(bits: int) -> list[int]:
        return [index // 28 * 32 + index % 28 for index in range(112) if bits >> index & 1]

    def values(codes: list[int]) -> list[int]:
        (hands, piles), state, found = next(remaining), known.rounds[SEEN], []
        state["hands"][: len(hands)] = [words_of(renumbered(hand)) for hand in hands]
        for colour, pile in enumerate(piles):
            state["piles"][colour, : len(pile)] = [renumbered(tile)[0] for tile in pile]
        for code in codes:
            known.rounds[PLAYED] = state
            played = known.rounds[PLAYED]
            domino_release.finish(known.tables, known.policy["moves"], played, code, penalties)
            found.append(domino_release.value(known.standing, typical, penalties, view.seat))
        return found

    return str(
        domino_release.choose(view, 0, lambda codes, n: np.array([values(codes) for _ in range(n)]))
    )


def seconds_for(view: HandView, playouts: int, deals: int, revisions: int) -> float:
    """For as many playouts and guesses as the release made."""
    began = process_time()
    known = Knowledge(view, Random(0), revisions)
    moves = list(shortlist(view, known, domino_release.MOVES))
    each, deals_with_one_more = divmod(playouts, deals)
    known.play_out((moves * 10)[:each], deals - deals_with_one_more)
    known.play_out((moves * 10)[: each + 1], deals_with_one_more)
    return process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--choices", type=int, default=60)
    args = parser.parse_args()
    seconds_for(choices(2, 1)[0], 1, 1, 0)  # compiles
    for seats in (2, 4):
        views = choices(seats, args.choices)
        command = [args.checkout.resolve() / ".venv/bin/python", "-c", IN_THE_RELEASE]
        printed = subprocess.check_output(command, input=pickle.dumps(views), cwd=args.checkout)
        same = playouts = theirs = ours = 0
        for view, line in zip(views, printed.splitlines(), strict=True):
            move, seconds, played, deals = json.loads(line)
            same += move == move_on_these_deals(view, deals)
            playouts, theirs = playouts + played, theirs + seconds
            ours += seconds_for(view, played, len(deals), revisions=0) if played else 0
        print(
            f"{seats} seats: {playouts / ours:,.0f} playouts a second, {theirs / ours:.1f} times "
            f"the release's {playouts / theirs:,.0f}. On the release's own guesses, its compiled "
            f"copy chose the same move in {same} of {len(views)} positions.",
            flush=True,
        )


if __name__ == "__main__":
    main()
