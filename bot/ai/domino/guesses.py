"""Guesses at the hidden tiles that agree with all that one seat has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bot.ai.domino.bits import Bits, besides, bits_of, each_bit
from bot.ai.domino.playout import Playout
from bot.rules.domino import PASS, Draw, HandView, Play, TableView, Turn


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
    others = [seat for seat in range(len(table.held)) if seat != view.seat]
    hidden = [back for seat in others for back in _backs(table, bits, seat)]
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


def _backs(table: TableView, bits: Bits, seat: int) -> list[Back]:
    """A seat's tiles, oldest first, with what its draws and passes rule out."""
    colours = table.mode.colours
    each = table.mode.dealt_of_each_colour(len(table.held))
    backs = [Back(seat, colour) for colour in range(len(colours)) for _ in range(each)]
    for turn, unplayable in _lacks(table, bits):
        if turn.seat != seat:
            continue
        for back in backs:
            back.cannot_be |= unplayable
        if isinstance(turn.move, Draw):
            backs.append(Back(seat, colours.index(turn.move.colour)))
        elif isinstance(turn.move, Play):
            for tile in turn.move.tiles:
                _take(backs, colours.index(tile.colour), bits.bit[tile])
    return backs


def _take(backs: list[Back], colour: int, tile: int) -> None:
    """Removes the oldest back that the tile can have been: that assumes least about the rest."""
    alike = [back for back in backs if back.colour == colour]
    if all(back.cannot_be & tile for back in alike):  # so a pass was a bluff
        for back in backs:
            back.cannot_be = 0
    backs.remove(next(back for back in alike if not back.cannot_be & tile))


def _lacks(table: TableView, bits: Bits) -> Iterator[tuple[Turn, int]]:
    """Each move, with the tiles that it suggests its player did not hold."""
    ends: list[int] = []
    undrawn = sum(table.piles.values()) + sum(isinstance(t.move, Draw) for t in table.history)
    has_drawn = False
    for turn in table.history:
        if isinstance(turn.move, Play):
            end, _, opens = bits.lay(turn.move)
            ends = [*besides(ends, end), *opens]
            yield turn, 0
        elif turn.move == PASS and bits.may_draw and undrawn and not has_drawn:
            yield turn, 0  # only a player with a play may pass instead of drawing
        else:
            yield turn, bits.fitting(ends)
        has_drawn = isinstance(turn.move, Draw)
        undrawn -= has_drawn
