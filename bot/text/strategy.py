"""What a strategy page is made of. Its words are marked with `later`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.estimates import Share
from bot.rules.protocol import Move, Position
from bot.text.language import Language


@dataclass(frozen=True)
class Tip:
    title: str
    advice: str
    position: Position  # with the reader to move
    move: Move  # follows the tip
    measurement: str  # tells of the share
    share: Share  # that the tip's follower took, in the game's tips benchmark

    def measured(self, language: Language) -> str:
        return language.say(self.measurement, share=self.share)


@dataclass(frozen=True)
class Strategy:
    name: str
    tips: tuple[Tip, ...]


def example(position: Position, moves: Sequence[str]) -> tuple[Position, Move]:
    """The position before the last of the moves, and that move."""
    *earlier, last = moves
    for move in earlier:
        position = position.play(position.parse(move))
    return position, position.parse(last)
