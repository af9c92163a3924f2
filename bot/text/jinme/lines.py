"""A line of Jinmetori moves, in short."""

from collections.abc import Iterable, Sequence

from bot.rules.jinme import Move, Position
from bot.text.jinme.narration import STONES, move_name
from bot.text.language import Language


def told(position: Position, moves: Iterable[Move], language: Language) -> str:
    """Each move with its colour, since a player may be skipped."""
    parts = []
    for move in moves:
        assert position.mover is not None
        parts.append(f"{STONES[position.mover]}{move_name(move, language)}")
        position = position.play(move)
    return " ".join(parts)


def what_may_follow(position: Position, line: Sequence[Move], language: Language) -> str:
    """The moves after a line's first, if it has any."""
    moves = told(position.play(line[0]), line[1:], language)
    return language.say("Then perhaps {moves}", moves=moves) if moves else ""
