"""Fits the domino heuristics' weights by self-play, for each mode and table size.

Every seat picks moves at random, the likelier the higher they score. Each step regresses what the
rounds were worth on how the choices in them leaned, which is the natural policy gradient.

Run: python -m benchmarks.domino_tuning [--steps N] [--rounds N] [--resume] ["fourset 2" ...]
"""

import argparse
import json
import re
from importlib.resources.abc import Traversable
from math import exp
from pathlib import Path
from time import process_time

import numpy as np
from numba import njit

from bot.ai.bitsets import add, only
from bot.ai.compiling import inner
from bot.ai.domino.engine.features import FEATURES
from bot.ai.domino.engine.heuristics import GOING_OUT, UNIT, score_moves, situation, wins_by_passing
from bot.ai.domino.engine.moves import PASS
from bot.ai.domino.engine.rounds import list_moves, penalty, play
from bot.ai.domino.engine.tiles import COLOURS, SET_SIZE, tables_of
from bot.ai.domino.engine.values import STANDING, chance_and_worth
from bot.ai.domino.knowledge import undealt_rounds
from bot.ai.domino.weights import FILE, ROWS, ROWS_OF_SITUATION, policy_with
from bot.rules.domino import MODES

TABLES = [f"{mode} {seats}" for mode in MODES for seats in (2, 3, 4)]
STEP = 8.0
RIDGE = 0.01


@inner
def deal(state):
    """Names the tiles of an undealt round."""
    for colour in range(COLOURS):
        pile = state.piles[colour]
        for size in range(SET_SIZE):
            place = int(np.random.random() * (size + 1))
            pile[size] = pile[place]
            pile[place] = 32 * colour + size
        top = state.pile_sizes[colour]
        for seat in range(state.seats):
            for _ in range(state.held[seat, colour]):
                add(state.hands[seat], only(pile[top]))
                top += 1


@inner
def pick(tables, policy, state, total, odds, rows_of, leanings):
    """A random move. Adds how far its features lie from their expectation to the leanings."""
    best, every = policy.scores[score_moves(tables, policy, state, total)], 0.0
    for index in range(total):
        odds[index] = exp((policy.scores[index] - best) / UNIT)
        every += odds[index]
    picked, left = 0, np.random.random() * every - odds[0]
    while left > 0 and picked < total - 1:
        picked += 1
        left -= odds[picked]
    if best < GOING_OUT:  # going out is no choice
        rows = rows_of[situation(policy, state)]
        for feature in range(FEATURES):
            expected = 0.0
            for index in range(total):
                expected += odds[index] * policy.features[index, feature]
            for row in range(ROWS):
                if rows[row]:
                    leanings[row, feature] += policy.features[picked, feature] - expected / every
    return policy.moves[picked]


@njit(error_model="numpy")
def self_play(tables, policy, standing, rounds, seed, odds, rows_of, leanings, penalties, worths):
    np.random.seed(seed)
    for number in range(len(rounds)):
        state = rounds[number]
        deal(state)
        while not state.is_over:
            total, move = list_moves(tables, state, policy.moves), policy.moves[0]
            if not total or (move > PASS and wins_by_passing(tables, state)):
                move = PASS
            elif total > 1:
                own = leanings[number, state.turn]
                move = pick(tables, policy, state, total, odds, rows_of, own)
            play(tables, state, move)
        for seat in range(state.seats):
            penalties[number, seat] = penalty(tables, state, seat)
        for seat in range(state.seats):
            worths[number, seat] = chance_and_worth(standing, penalties[number], seat)[1]


def fit(table: str, rows: np.ndarray, args: argparse.Namespace) -> dict:
    name, seats = table.split()[0], int(table.split()[1])
    mode, standing, history = MODES[name], np.zeros(1, STANDING)[0], []
    standing["seats"], standing["pace"] = seats, 1
    for step in range(args.steps):
        policy, rounds = policy_with(rows.round()), undealt_rounds(mode, seats, args.rounds)
        leanings = np.zeros((args.rounds, seats, ROWS, FEATURES), np.float32)
        penalties, worths = np.zeros((args.rounds, seats), int), np.zeros((args.rounds, seats))
        self_play(
            *(tables_of(mode), policy, standing, rounds, args.seed + step),
            *(np.zeros(len(policy["moves"])), ROWS_OF_SITUATION, leanings, penalties, worths),
        )
        leanings = leanings.reshape(worths.size, -1)
        gains = (worths - worths.mean(axis=0)).astype(np.float32).ravel()
        fisher = (leanings.T @ leanings).astype(float) / worths.size
        # The ridge keeps the weights of rare features and situations from chasing noise.
        fisher += RIDGE * np.eye(len(fisher)) + 0.01 * np.diag(fisher.diagonal())
        gradient = np.linalg.solve(fisher, gains @ leanings / worths.size)
        rows = rows + STEP * UNIT * gradient.reshape(rows.shape)
        history.append(rows)
    rows = np.mean(history[-max(1, args.steps // 4) :], axis=0)
    return {**match_figures(penalties), "weights": rows.round().astype(int).tolist()}


def match_figures(penalties: np.ndarray) -> dict[str, float]:
    """The `swing` and `pace` that best foretell the winners of matches made of these rounds."""
    seats, random = penalties.shape[1], np.random.default_rng(0)
    rounds = random.permuted(random.choice(penalties, (3000, 30)), axis=2)
    totals = rounds.cumsum(axis=1)
    limits = penalties.mean() * random.uniform(2, 12, (len(totals), 1))
    room = limits - totals.max(axis=2)
    room[:, -1] = -1
    final = totals[np.arange(len(totals)), (room < 0).argmax(axis=1)]
    match, number = np.nonzero(room >= 0)
    won = np.eye(seats)[final.argmin(axis=1)][match]
    standings, room = totals[match, number], room[match, number, None]
    standings = standings - standings.min(axis=1, keepdims=True)

    def surprise(figures: tuple[float, float]) -> float:
        odds = np.exp(-standings / (figures[0] * np.sqrt(1 + room / figures[1])))
        return -np.log((odds * won).sum(axis=1) / odds.sum(axis=1)).mean()

    scales = penalties.mean() * 1.25 ** np.arange(-5, 9)
    swing, pace = min(((swing, pace) for swing in scales for pace in scales), key=surprise)
    return {"swing": round(swing, 1), "pace": round(pace, 1)}


def store(file: Traversable, table: str, fields: dict) -> None:
    """With each row of numbers on one line."""
    text = json.dumps({**json.loads(file.read_text()), table: fields}, indent=1)
    text = re.sub(r"(?<=[\[\d]),?\s+(?=[-\d\]])", lambda found: found[0].strip(), text)
    Path(str(file)).write_text(text + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("tables", nargs="*", default=TABLES)
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", action="store_true", help="start from the stored weights")
    args = parser.parse_args()
    for table in args.tables:
        fits, began = json.loads(FILE.read_text()), process_time()
        rows = np.array(fits[table]["weights"]) if args.resume else np.zeros((ROWS, FEATURES))
        store(FILE, table, fit(table, rows, args))
        print(f"{table}: {process_time() - began:.0f} CPU seconds", flush=True)


if __name__ == "__main__":
    main()
