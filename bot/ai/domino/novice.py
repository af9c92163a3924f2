"""The easy level, which looks no further than the move itself."""

from random import Random

from bot.rules.domino import Draw, HandView, Move, Play
from bot.rules.domino.tiles import pips


def glance(view: HandView, random: Random) -> Move:
    """Goes out if it can, or else lays the heavier of two plays that catch its eye."""
    if plays := [move for move in view.legal_moves if isinstance(move, Play)]:
        going_out = [play for play in plays if len(play.tiles) == len(view.hand)]
        return max(random.choices(going_out or plays, k=2), key=lambda play: pips(play.tiles))
    held = view.table.held[view.seat]
    familiar = [move for move in view.legal_moves if isinstance(move, Draw) and move.colour in held]
    return random.choice(familiar or view.legal_moves)
