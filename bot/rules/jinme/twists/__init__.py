"""The twists. A new one is a module here, a line below, and its words in `bot.text`."""

from bot.rules.jinme.twists.joker import Joker
from bot.rules.jinme.twists.move import MoveAStone
from bot.rules.jinme.twists.plain import Twist
from bot.rules.jinme.twists.red import RedStones
from bot.rules.jinme.twists.remove import RemoveAStone
from bot.rules.jinme.twists.stack import Stack
from bot.rules.jinme.twists.twin import Twin

# Twists in combination are written, and apply, in this order.
TWISTS: dict[str, type[Twist]] = {
    twist.name: twist for twist in (Twist, MoveAStone, RemoveAStone, Joker, Stack, Twin, RedStones)
}

__all__ = ["TWISTS", "Twist"]
