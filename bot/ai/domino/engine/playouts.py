"""What Python calls: one move, the heuristics' scores, and playouts of moves on guessed deals."""

import numpy as np

from bot.ai.compiling import entry
from bot.ai.domino.engine.guesses import Clues, Guess, deal_at_random, fill_in, revise
from bot.ai.domino.engine.heuristics import Policy, play_out, score_moves
from bot.ai.domino.engine.rounds import Array, Round, list_moves, penalty, play
from bot.ai.domino.engine.tiles import Tables
from bot.ai.domino.engine.values import Standing, chance_and_worth

SEEN, GUESSED, PLAYED = range(3)  # the rounds that `try_moves` works on


@entry
def make_move(tables: Tables, state: Round, move: int) -> None:
    play(tables, state, move)


@entry
def rate_moves(tables: Tables, policy: Policy, state: Round) -> int:
    """Leaves the mover's moves and their scores in the policy, and returns how many there are."""
    total = list_moves(tables, state, policy.moves)
    if total:
        score_moves(tables, policy, state, total)
    return total


@entry
def try_moves(
    tables: Tables,
    policy: Policy,
    standing: Standing,
    rounds: Array,
    guess: Guess,
    clues: Clues,
    revisions: int,
    seed: int,
    moves: Array,
    penalties: Array,
    results: Array,
) -> None:
    """Fills in the mover's chance and worth, by deal and move.

    Each deal is so many revisions of the one before or, with none, takes no hint from plays.
    """
    np.random.seed(seed)
    for deal in range(len(results)):
        if not revisions or not guess.is_dealt:
            deal_at_random(guess)
        for _ in range(revisions):
            revise(tables, policy, guess, clues)
        rounds[GUESSED] = rounds[SEEN]
        fill_in(guess, rounds[GUESSED])
        for index in range(len(moves)):
            rounds[PLAYED] = rounds[GUESSED]
            state = rounds[PLAYED]
            play(tables, state, moves[index])
            play_out(tables, policy, state)
            for seat in range(state.seats):
                penalties[seat] = penalty(tables, state, seat)
            chance, worth = chance_and_worth(standing, penalties, rounds[SEEN].turn)
            results[deal, index, 0], results[deal, index, 1] = chance, worth
