"""The pictures of the domino games."""

from bot.render.domino.figures import plays_figure
from bot.render.domino.hands import hand, hint, preview
from bot.render.domino.tables import layout, table

__all__ = ["hand", "hint", "layout", "plays_figure", "preview", "table"]
