"""The pictures of Jinmetori."""

from bot.render.jinme.figures import symmetry_figure
from bot.render.jinme.positions import board, refused

__all__ = ["board", "refused", "symmetry_figure"]
