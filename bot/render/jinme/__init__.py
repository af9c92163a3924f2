"""The pictures of Jinmetori."""

from bot.render.jinme.figures import symmetry_figure
from bot.render.jinme.positions import board, line, preview, refused

__all__ = ["board", "line", "preview", "refused", "symmetry_figure"]
