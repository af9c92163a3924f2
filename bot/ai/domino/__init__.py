"""The computer player of the domino games."""

from bot.ai.domino.search import choose

__all__ = ["choose"]
