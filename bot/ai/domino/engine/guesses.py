"""Guesses at the hidden tiles that agree with all that one seat has seen."""

from math import exp
from typing import Any

import numpy as np

from bot.ai.bitsets import add, has, only, read, write
from bot.ai.compiling import inner
from bot.ai.domino.engine.heuristics import UNIT, Policy, score_moves
from bot.ai.domino.engine.rounds import MOST_SEATS, Round, list_moves
from bot.ai.domino.engine.tiles import COLOURS, SET_SIZE, Tables

Guess = Any  # a record of GUESS

MOST_CLUES = 12  # a rival's latest plays are the ones weighed
_TEMPERATURE = 2.0 * UNIT  # how loosely a rival is thought to follow the heuristics
_CARELESS = 0.1  # the part of a rival's plays that are thought to be picked at random

GUESS = np.dtype(
    [
        ("is_dealt", "i8"),
        # The tiles that the seat has not seen. In each colour, rivals hold the first few.
        ("unseen", "i1", (COLOURS, SET_SIZE)),
        ("unseen_counts", "i8", COLOURS),
        ("hidden_counts", "i8", COLOURS),
        ("owners", "i1", (COLOURS, SET_SIZE)),
        ("cannot_be", "i8", (COLOURS, SET_SIZE, 2)),
        ("first_clues", "i1", (COLOURS, SET_SIZE)),  # the owner's first play with it in hand
        # A clue is a rival's play. Its round has those of the rival's tiles that were laid since.
        ("clue_counts", "i8", MOST_SEATS),
        ("clue_plays", "i8", (MOST_SEATS, MOST_CLUES)),
        ("likelihoods", "f8", MOST_SEATS),  # of each seat's plays, given its guessed hand
    ],
    align=True,
)
Clues = Any  # an array of ROUND, by seat and clue


@inner
def deal_at_random(guess: Guess) -> None:
    """Gives each hidden tile a value that its owner's draws and passes allow, if one is left."""
    for colour in range(COLOURS):
        unseen, total = guess.unseen[colour], guess.unseen_counts[colour]
        for place in range(guess.hidden_counts[colour]):
            suitable = place
            for other in range(place, total):
                if not has(read(guess.cannot_be[colour, place]), unseen[other]):
                    _swap(guess, colour, suitable, other)
                    suitable += 1
            among = suitable if suitable > place else total
            _swap(guess, colour, place, place + _below(among - place))
    for seat in range(MOST_SEATS):
        guess.likelihoods[seat] = 0  # not known, so the first revision is taken
    guess.is_dealt = True


@inner
def revise(tables: Tables, policy: Policy, guess: Guess, clues: Clues) -> None:
    """One step of a Metropolis walk, which visits hands as often as they explain the plays."""
    hidden = 0
    for colour in range(COLOURS):
        hidden += guess.hidden_counts[colour]
    colour, place = 0, _below(hidden)
    while place >= guess.hidden_counts[colour]:
        colour, place = colour + 1, place - guess.hidden_counts[colour]
    other = _below(guess.unseen_counts[colour])
    if _rules_out(guess, colour, place, other) or _rules_out(guess, colour, other, place):
        return
    seat = guess.owners[colour, place]
    second = guess.owners[colour, other] if other < guess.hidden_counts[colour] else seat
    needed = np.random.random() * guess.likelihoods[seat]
    needed *= guess.likelihoods[second] if second != seat else 1
    _swap(guess, colour, place, other)
    likelihood = _likelihood(tables, policy, guess, clues, seat, needed)
    if likelihood and second != seat:
        seconds = _likelihood(tables, policy, guess, clues, second, needed / likelihood)
        if seconds:
            guess.likelihoods[second] = seconds
        else:
            likelihood = 0
    if likelihood:
        guess.likelihoods[seat] = likelihood
    else:
        _swap(guess, colour, place, other)


@inner
def fill_in(guess: Guess, state: Round) -> None:
    """Adds the guessed tiles to the rivals' hands, and shuffles the rest into piles."""
    for colour in range(COLOURS):
        hidden = guess.hidden_counts[colour]
        for place in range(hidden):
            add(state.hands[guess.owners[colour, place]], only(guess.unseen[colour, place]))
        for size in range(guess.unseen_counts[colour] - hidden):
            place = _below(size + 1)
            state.piles[colour, size] = state.piles[colour, place]
            state.piles[colour, place] = guess.unseen[colour, hidden + size]


@inner
def _likelihood(
    tables: Tables, policy: Policy, guess: Guess, clues: Clues, seat: int, needed: float
) -> float:
    """The chance of the seat's plays with its guessed hand, or 0 if that is less than needed."""
    likelihood = 1.0
    for clue in range(guess.clue_counts[seat] - 1, -1, -1):
        state = clues[seat, clue]
        known = read(state.hands[seat])
        for colour in range(COLOURS):
            for place in range(guess.hidden_counts[colour]):
                if guess.owners[colour, place] == seat and guess.first_clues[colour, place] <= clue:
                    add(state.hands[seat], only(guess.unseen[colour, place]))
        likelihood *= _chance_of_play(tables, policy, state, guess.clue_plays[seat, clue])
        write(state.hands[seat], known)
        if likelihood < needed:
            return 0.0
    return likelihood


@inner
def _chance_of_play(tables: Tables, policy: Policy, state: Round, played: int) -> float:
    total = list_moves(tables, state, policy.moves)
    if total == 1:
        return 1.0
    best = policy.scores[score_moves(tables, policy, state, total)]
    own = every = 0.0
    for index in range(total):
        weight = exp((policy.scores[index] - best) / _TEMPERATURE)
        every += weight
        own += weight * (policy.moves[index] == played)
    return (1 - _CARELESS) * own / every + _CARELESS / total


@inner
def _rules_out(guess: Guess, colour: int, place: int, source: int) -> bool:
    return has(read(guess.cannot_be[colour, place]), guess.unseen[colour, source])


@inner
def _swap(guess: Guess, colour: int, one: int, other: int) -> None:
    unseen = guess.unseen[colour]
    unseen[one], unseen[other] = unseen[other], unseen[one]


@inner
def _below(limit: int) -> int:
    return int(np.random.random() * limit)
