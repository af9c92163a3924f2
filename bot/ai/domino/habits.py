"""Rules of thumb, by which every seat plays out a guessed round."""

from bot.ai.domino.bits import each_bit
from bot.ai.domino.playout import Playout


def finish(playout: Playout) -> None:
    tile = playout.bits.tile
    while not playout.is_over:
        if lays := playout.lays():
            playout.lay(max(lays, key=lambda lay: sum(10 + tile[b].pips for b in each_bit(lay[1]))))
        elif colours := playout.drawable():
            playout.draw(colours[0])
        else:
            playout.pass_turn()
