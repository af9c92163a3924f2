"""Guesses at the hidden tiles that agree with all that one seat has seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from bot.ai.domino.bits import Bits, bits_of, each_bit, ends_left_open
from bot.ai.domino.playout import Playout
from bot.rules.domino import PASS, Draw, HandView, Play, TableView, Turn


@dataclass(slots=True)
class HiddenTile:
    """A tile in a rival's hand, of which only the colour shows."""

    seat: int
    colour: int
    cannot_be: int = 0  # the tiles that its owner's draws and passes rule out


def guesses(view: HandView, random: Random) -> Iterator[Playout]:
    """Endless rounds that look the same from this seat."""
    table, bits = view.table, bits_of(view.table.mode)
    own = bits.mask(view.hand)
    seen = own | bits.mask(tile for play in table.plays for tile in play.tiles)
    unseen = [list(each_bit(colour & ~seen)) for colour in bits.colours]
    others = [seat for seat in range(len(table.held)) if seat != view.seat]
    hidden = [tile for seat in others for tile in _hidden_hand(table, bits, seat)]
    # The most restricted tiles are guessed first, while the piles still have some that suit them.
    hidden.sort(key=lambda tile: -(tile.cannot_be & ~seen).bit_count())
    ends = [bits.end[end] for end in table.ends]
    while True:
        hands = [own if seat == view.seat else 0 for seat in range(len(table.held))]
        piles = [tiles[:] for tiles in unseen]
        for tile in hidden:
            pile = piles[tile.colour]
            suitable = [t for t in pile if not t & tile.cannot_be] if tile.cannot_be else pile
            guess = random.choice(suitable or pile)
            pile.remove(guess)
            hands[tile.seat] |= guess
        for pile in piles:
            random.shuffle(pile)
        yield Playout(bits, hands, piles, ends[:], view.seat, table.passes, table.has_drawn)


def _hidden_hand(table: TableView, bits: Bits, seat: int) -> list[HiddenTile]:
    """A seat's tiles, oldest first, with what its draws and passes rule out."""
    colours = table.mode.colours
    each = table.mode.dealt_of_each_colour(len(table.held))
    hand = [HiddenTile(seat, colour) for colour in range(len(colours)) for _ in range(each)]
    for turn, unplayable in _moves_with_tiles_ruled_out(table, bits):
        if turn.seat != seat:
            continue
        for tile in hand:
            tile.cannot_be |= unplayable
        if isinstance(turn.move, Draw):
            hand.append(HiddenTile(seat, colours.index(turn.move.colour)))
        elif isinstance(turn.move, Play):
            for played in turn.move.tiles:
                _remove_played(hand, colours.index(played.colour), bits.bit[played])
    return hand


def _remove_played(hand: list[HiddenTile], colour: int, played: int) -> None:
    """Removes the oldest tile that can have been the one played, which rules out least later."""
    alike = [tile for tile in hand if tile.colour == colour]
    if all(tile.cannot_be & played for tile in alike):  # so an earlier pass was a bluff
        for tile in hand:
            tile.cannot_be = 0
    hand.remove(next(tile for tile in alike if not tile.cannot_be & played))


def _moves_with_tiles_ruled_out(table: TableView, bits: Bits) -> Iterator[tuple[Turn, int]]:
    """Each move, with the tiles that it suggests its player did not hold."""
    ends: list[int] = []
    undrawn = sum(table.piles.values()) + sum(isinstance(t.move, Draw) for t in table.history)
    has_drawn = False
    for turn in table.history:
        if isinstance(turn.move, Play):
            end, _, opens = bits.encode(turn.move)
            ends = [*ends_left_open(ends, end), *opens]
            yield turn, 0
        elif turn.move == PASS and bits.may_draw and undrawn and not has_drawn:
            yield turn, 0  # only a player with a play may pass instead of drawing
        else:
            yield turn, bits.fitting(ends)
        has_drawn = isinstance(turn.move, Draw)
        if has_drawn:
            undrawn -= 1
