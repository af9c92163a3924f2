"""The computer's side of a puzzle. These search exactly, so they belong in a search process."""

from bot.ai.jinme.puzzles import best_defence, winning_moves
from bot.rules.jinme import Move, Position


def answer(position: Position, move: Move) -> list[Move] | None:
    """What follows a winning move, up to the player's next turn. None for any other move.

    If the player can no longer go wrong against the best defence, it is the rest of the game.
    """
    if move not in winning_moves(position):
        return None
    seat, position = position.turn, position.play(move)
    line: list[Move] = []
    defence = None  # the opponent's moves before the player's next turn
    while position.turn is not None:
        if position.turn == seat:
            if defence is None:
                defence = list(line)
            if len(winning_moves(position)) < len(position.legal_moves):
                return defence
        line.append(best_defence(position))
        position = position.play(line[-1])
    return line


def solution(position: Position) -> list[Move]:
    """The rest of the game as the mover wins it; empty if they cannot."""
    return _best_play(position) if winning_moves(position) else []


def refutation(position: Position, move: Move) -> list[Move]:
    """A wrong move, and then the best play of both sides to the end of the game."""
    return [move, *_best_play(position.play(move))]


def _best_play(position: Position) -> list[Move]:
    line: list[Move] = []
    while position.turn is not None:
        line.append(best_defence(position))
        position = position.play(line[-1])
    return line
