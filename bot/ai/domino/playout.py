"""A round with every tile known, changed in place: the search plays thousands of them a move."""

from dataclasses import dataclass
from typing import Self

from bot.ai.domino.bits import BitPlay, Bits, ends_left_open
from bot.rules.domino import Draw, Move, Pass


@dataclass(slots=True)
class Playout:
    bits: Bits
    hands: list[int]
    piles: list[list[int]]  # by colour, top tile last
    ends: list[int]  # with repeats
    turn: int
    passes: int = 0
    has_drawn: bool = False

    def copy(self) -> Self:
        hands, piles, ends = self.hands[:], [pile[:] for pile in self.piles], self.ends[:]
        return type(self)(self.bits, hands, piles, ends, self.turn, self.passes, self.has_drawn)

    @property
    def is_over(self) -> bool:
        return 0 in self.hands or self.passes == len(self.hands)

    def penalties(self) -> list[int]:
        return [self.bits.penalty(hand) for hand in self.hands]

    def plays(self) -> list[BitPlay]:
        """The plays of the seat to move, once the round is opened."""
        hand, fits, plays_at = self.hands[self.turn], self.bits.fits, self.bits.plays_at
        found: list[BitPlay] = []
        for end in dict.fromkeys(self.ends):
            tiles = hand & fits[end]
            while tiles:  # each_bit, unrolled: this is the search's hottest loop
                tile = tiles & -tiles
                tiles ^= tile
                singles, bases, pairs = plays_at[end][tile]
                found += singles
                bases &= hand
                while bases:
                    base = bases & -bases
                    bases ^= base
                    found.append(pairs[base])
        return found

    def drawable(self) -> list[int]:
        """The piles that the seat to move must choose from, if it has no play."""
        if self.has_drawn or not self.bits.may_draw:
            return []
        return [colour for colour, pile in enumerate(self.piles) if pile]

    def play(self, move: Move) -> None:
        if isinstance(move, Draw):
            self.draw(self.bits.mode.colours.index(move.colour))
        elif isinstance(move, Pass):
            self.pass_turn()
        else:
            self.lay(self.bits.encode(move))

    def lay(self, play: BitPlay) -> None:
        end, tiles, opens = play
        self.ends = [*ends_left_open(self.ends, end), *opens]
        self.hands[self.turn] ^= tiles
        self._end_turn(passes=0)

    def draw(self, colour: int) -> None:
        self.hands[self.turn] |= self.piles[colour].pop()
        self.passes, self.has_drawn = 0, True

    def pass_turn(self) -> None:
        self._end_turn(passes=0 if self.has_drawn else self.passes + 1)

    def _end_turn(self, passes: int) -> None:
        self.turn = (self.turn + 1) % len(self.hands)
        self.passes, self.has_drawn = passes, False
