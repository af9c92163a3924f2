"""Release e7891b5's `hard`, compiled, so that thousands of games against it take minutes.

It has the same heuristics, guesses, values and effort. `domino_speed` checks that it does.
"""

from math import ceil, exp, isqrt, log2, sqrt
from random import Random

import numpy as np
from numba import njit

from bot.ai.bitsets import common, count, minus, only, plus, read
from bot.ai.domino.engine.guesses import deal_at_random, fill_in
from bot.ai.domino.engine.heuristics import wins_by_passing
from bot.ai.domino.engine.moves import DRAW, PASS, move_code, unpack
from bot.ai.domino.engine.playouts import GUESSED, PLAYED, SEEN
from bot.ai.domino.engine.rounds import list_moves, lower_end, open_ends, penalty, play
from bot.ai.domino.engine.tiles import NO_END, NO_TILE, end_code, of_colour
from bot.ai.domino.knowledge import Knowledge
from bot.rules import domino
from bot.rules.domino.position import MOST_ROUNDS

MOVES, PLAYOUTS = 10, 180


@njit(error_model="numpy")
def score(tables, state, move):
    hand = read(state.hands[state.turn])
    if move < PASS:
        fitting = open_ends(tables, state, NO_END)[0]
        return 6 * of_colour(fitting, move - DRAW) + 10 * (of_colour(hand, move - DRAW) > 0)
    joined, tile, base, opened, copies = unpack(move)
    kept = minus(hand, plus(only(tile), only(base)))
    if not count(kept):
        return 1000
    fitting = plus(open_ends(tables, state, joined)[0], read(tables.fits[opened]))
    if joined == NO_END:
        fitting, copies = plus(fitting, read(tables.fits[lower_end(tables, tile)])), 2 * copies
    partners = tables.showing[tables.numbers[tile] | tables.numbers[base]]
    return (
        60 * (1 + (base != NO_TILE) + tables.doubles[tile] + tables.doubles[base])
        + 4 * (tables.pips[tile] + tables.pips[base])
        - 21 * (copies + count(common(kept, (partners, partners))))
        + 72 * count(common(kept, fitting)) // count(kept)
        - 4 * count(minus(fitting, hand))
    )


@njit(error_model="numpy")
def finish(tables, moves, state, move, penalties):
    play(tables, state, move)
    while not state.is_over:
        total, move, most = list_moves(tables, state, moves), PASS, -10_000
        if total and (moves[0] < PASS or not wins_by_passing(tables, state)):
            for index in range(total):
                points = score(tables, state, moves[index])
                if points > most:
                    move, most = moves[index], points
        play(tables, state, move)
    for seat in range(state.seats):
        penalties[seat] = penalty(tables, state, seat)


@njit(error_model="numpy")
def value(standing, typical, penalties, seat):
    own = highest = standing.totals[seat] + penalties[seat]
    for other in range(standing.seats):
        highest = max(highest, standing.totals[other] + penalties[other])
    room, odds = standing.limit - highest, 0.0
    for other in range(standing.seats):
        rival = standing.totals[other] + penalties[other]
        if room < 0 or not standing.rounds_left:
            odds += np.inf if rival < own else rival == own
        else:
            odds += exp((own - rival) / (typical * sqrt(min(1 + room / typical, MOST_ROUNDS))))
    return round(1000 / odds) - penalties[seat]


@njit(error_model="numpy")
def try_moves(tables, listed, standing, typical, rounds, guess, seed, moves, penalties, values):
    np.random.seed(seed)
    for deal in range(len(values)):
        deal_at_random(guess)
        rounds[GUESSED] = rounds[SEEN]
        fill_in(guess, rounds[GUESSED])
        for index in range(len(moves)):
            rounds[PLAYED] = rounds[GUESSED]
            finish(tables, listed, rounds[PLAYED], moves[index], penalties)
            values[deal, index] = value(standing, typical, penalties, rounds[SEEN].turn)


def knowledge_of(view: domino.HandView) -> Knowledge:
    """The release looks at the ends in sorted order, which decides between equal scores."""
    known, table = Knowledge(view, Random(0)), view.table
    known.rounds[SEEN]["ends"][: len(table.ends)] = [end_code(table.mode, e) for e in table.ends]
    return known


def choose(view: domino.HandView, seed: int, values_of=None) -> domino.Move:
    """`values_of(codes, deals)` can take the place of its own guesses."""
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    known, random, table = knowledge_of(view), Random(seed), view.table

    def play_out(codes: list[int], deals: int) -> np.ndarray:
        values = np.zeros((deals, len(codes)), np.int64)
        try_moves(
            *(known.tables, known.policy["moves"], known.standing, typical_penalty(table)),
            *(known.rounds, known.guess, random.getrandbits(32), np.array(codes)),
            *(np.zeros(4, np.int64), values),
        )
        return values

    moves = {move_code(table.mode, move): move for move in view.legal_moves}
    scores = {code: score(known.tables, known.rounds[SEEN], code) for code in moves if code != PASS}
    codes = sorted(scores, key=lambda code: -scores[code])[:MOVES]
    handicaps = {code: min(scores[codes[0]] - scores[code], 120) for code in codes} | {PASS: 0}
    if PASS in moves and table.passes == len(table.held) - 1:
        codes.append(PASS)
    stages, budget = ceil(log2(len(codes))), PLAYOUTS * len(codes)
    totals, results = dict.fromkeys(codes, 0), np.zeros(0, np.int64)
    for _ in range(stages):
        values = (values_of or play_out)(codes, ceil(budget / stages / len(codes)))
        results = np.append(results, values)
        for code, total in zip(codes, values.sum(axis=0), strict=True):
            totals[code] += total
        spread = isqrt(len(results) * (results**2).sum() - results.sum() ** 2) // len(results)
        codes.sort(key=lambda code: handicaps[code] * spread - 10 * totals[code])
        del codes[ceil(len(codes) / 2) :]
    return moves[codes[0]]


def typical_penalty(table: domino.TableView) -> int:
    return 7 if len(table.mode.colours) == 1 else 20
