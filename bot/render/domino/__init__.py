"""The pictures of the domino games."""

from bot.render.domino.figures import plays_figure
from bot.render.domino.hands import hand, hint, left_by, preview
from bot.render.domino.tables import layout, open_hands, table

__all__ = ["hand", "hint", "layout", "left_by", "open_hands", "plays_figure", "preview", "table"]
