"""A study's work in pieces so short that a search worker is never kept from a game for long."""

from collections.abc import Sequence
from time import monotonic
from typing import NamedTuple

from bot.lab.selfplay import Note, Observation, Trial, play_on

PIECE_SECONDS = 0.2
PIECE_POSITIONS = 250_000  # what the solver searches in about that time
MOST_GAMES_IN_A_PIECE = 30


class Piece(NamedTuple):
    games: Sequence[Observation] = ()  # that ended in it
    notes: Sequence[Note] = ()  # of the next game, as far as it got
    seconds: float = 0


def play_piece(trials: Sequence[Trial], notes: Sequence[Note]) -> Piece:
    """The first game goes on from its notes."""
    began, games = monotonic(), list[Observation]()
    for trial in trials:
        progress = play_on(trial, notes, PIECE_SECONDS - (monotonic() - began))
        if not isinstance(progress, Observation):
            return Piece(games, progress, monotonic() - began)
        games.append(progress)
        notes = ()
    return Piece(games, (), monotonic() - began)
