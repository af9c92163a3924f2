"""Guesses at the hidden tiles that agree with all that one seat has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bot.ai.domino.bits import Bits, bits_of, each_bit
from bot.ai.domino.playout import Playout
from bot.rules.domino import Draw, HandView, Opening, Pass, TableView


@dataclass(slots=True)
class Back:
    """A tile in a hand, seen from behind."""

    seat: int
    colour: int
    cannot_be: int = 0


def guesses(view: HandView, random: Random) -> Iterator[Playout]:
    """Endless rounds that look the same from this seat."""
    table, bits = view.table, bits_of(view.table.mode)
    own = bits.mask(view.hand)
    seen = own | bits.mask(tile for play in table.plays for tile in play.tiles)
    unseen = [list(each_bit(colour & ~seen)) for colour in bits.colours]
    hidden = [back for back in _backs(table, bits) if back.seat != view.seat]
    hidden.sort(key=lambda back: -(back.cannot_be & ~seen).bit_count())  # hardest to suit first
    ends = [bits.end[end] for end in table.ends]
    while True:
        hands = [own * (seat == view.seat) for seat in range(len(table.held))]
        piles = [tiles[:] for tiles in unseen]
        for back in hidden:
            pile = piles[back.colour]
            suitable = [t for t in pile if not t & back.cannot_be] if back.cannot_be else pile
            tile = random.choice(suitable or pile)
            pile.remove(tile)
            hands[back.seat] |= tile
        for pile in piles:
            random.shuffle(pile)
        yield Playout(bits, hands, piles, ends[:], view.seat, table.passes, table.has_drawn)


def _backs(table: TableView, bits: Bits) -> list[Back]:
    """Every held tile, oldest first, with what its holder's draws and passes rule out."""
    colours, seats = table.mode.colours, len(table.held)
    each = table.mode.dealt_of_each_colour(seats)
    backs = [Back(s, c) for s in range(seats) for c in range(len(colours)) for _ in range(each)]
    ends: list[int] = []
    previous = None
    for turn in table.history:
        move, hand = turn.move, [back for back in backs if back.seat == turn.seat]
        if isinstance(move, Draw | Pass):
            # Whoever passes instead of drawing from a pile does have a play.
            drawn = sum(isinstance(t.move, Draw) for t in table.history)
            could_draw = bits.may_draw and drawn < len(bits.bit) - each * seats * len(colours)
            if isinstance(move, Draw) or isinstance(previous, Draw) or not could_draw:
                for back in hand:
                    back.cannot_be |= bits.fitting(ends)
            if isinstance(move, Draw):
                backs.append(Back(turn.seat, colours.index(move.colour)))
        else:
            for tile in move.tiles:
                alike = [
                    b for b in backs if b.seat == turn.seat and colours[b.colour] == tile.colour
                ]
                backs.remove(next((b for b in alike if not b.cannot_be & bits.bit[tile]), alike[0]))
            if not isinstance(move, Opening):
                ends.remove(bits.end[move.end])
            ends += (bits.end[end] for end in move.opens)
        previous = move
    return backs
