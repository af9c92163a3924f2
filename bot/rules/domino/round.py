"""One round, from the deal to an empty hand or a circle of passes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from bot.rules.domino.modes import Mode
from bot.rules.domino.moves import PASS, Draw, Move, Opening, Pass, Play
from bot.rules.domino.tiles import End, Hand, Tile, in_order


@dataclass(frozen=True, slots=True)
class Turn:
    """A move as everyone saw it."""

    seat: int
    move: Move


@dataclass(frozen=True)
class Round:
    mode: Mode
    hands: tuple[Hand, ...]
    piles: Mapping[str, Hand]  # top tile first
    turn: int
    ends: tuple[End, ...] = ()  # sorted, with repeats
    history: tuple[Turn, ...] = ()
    passes: int = 0  # in a row, with no tile played or drawn
    drawn: tuple[tuple[int, Tile], ...] = ()  # who drew what, in order

    @property
    def is_over(self) -> bool:
        return not all(self.hands) or self.passes == len(self.hands)

    @property
    def has_drawn(self) -> bool:
        """Whether the player to move has drawn in this turn."""
        return bool(self.history) and isinstance(self.history[-1].move, Draw)

    @property
    def pile_sizes(self) -> dict[str, int]:
        return {colour: len(pile) for colour, pile in self.piles.items()}

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        if self.is_over:
            return ()
        hand = self.hands[self.turn]
        if not self.ends:
            return tuple(self.mode.openings(hand))
        plays = [play for end in dict.fromkeys(self.ends) for play in self.mode.plays(hand, end)]
        if plays or self.has_drawn:
            return (*plays, PASS)
        return tuple(map(Draw, self.mode.drawable(self.pile_sizes))) or (PASS,)

    def after(self, move: Move) -> Self:
        """The round after a move, which must be legal."""
        noted = replace(self, history=(*self.history, Turn(self.turn, move)), passes=0)
        if isinstance(move, Draw):
            return noted._draw(move.colour)
        if isinstance(move, Pass):
            noted = replace(noted, passes=0 if self.has_drawn else self.passes + 1)
        else:
            noted = noted._lay(move)
        return replace(noted, turn=(self.turn + 1) % len(self.hands))

    def _draw(self, colour: str) -> Self:
        tile, *rest = self.piles[colour]
        return replace(
            self,
            hands=self._holding(in_order((*self.hands[self.turn], tile))),
            piles={**self.piles, colour: tuple(rest)},
            drawn=(*self.drawn, (self.turn, tile)),
        )

    def _lay(self, play: Play) -> Self:
        ends = [*self.ends, *play.opens]
        if not isinstance(play, Opening):
            ends.remove(play.end)
        kept = tuple(tile for tile in self.hands[self.turn] if tile not in play.tiles)
        in_turn = tuple(sorted(ends, key=lambda end: end.order))
        return replace(self, hands=self._holding(kept), ends=in_turn)

    def _holding(self, hand: Hand) -> tuple[Hand, ...]:
        return (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])
