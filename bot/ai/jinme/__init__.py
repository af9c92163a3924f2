"""The Jinmetori computer player. `review` and `puzzles` build on its search."""

from bot.ai.jinme.player import choose

__all__ = ["choose"]
