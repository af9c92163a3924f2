"""What the channel and each player may see. No hidden tile is in a view, so none can leak."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from bot.rules.domino.modes import Mode
from bot.rules.domino.moves import Draw, Move, Play
from bot.rules.domino.round import Round, Turn
from bot.rules.domino.tiles import End, Hand, Tile


@dataclass(frozen=True)
class TableView:
    """One round as the public sees it."""

    mode: Mode
    limit: int
    round_number: int  # from 1
    turn: int | None  # None once the round is over
    history: tuple[Turn, ...]
    ends: tuple[End, ...]  # sorted, with repeats
    passes: int  # in a row, with no tile played or drawn
    held: tuple[Mapping[str, int], ...]  # each seat's tiles, counted by colour
    piles: Mapping[str, int]
    totals: tuple[int, ...]  # penalties so far, with this round's once it is over
    revealed: tuple[Hand, ...] | None  # the hands, once the round is over
    left: frozenset[int]  # seats whose players cannot win

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """What lies on the table, in the order it was laid."""
        return tuple(turn.move for turn in self.history if isinstance(turn.move, Play))

    @property
    def has_drawn(self) -> bool:
        """Whether the player to move has drawn in this turn."""
        return bool(self.history) and isinstance(self.history[-1].move, Draw)


@dataclass(frozen=True)
class HandView:
    """The table and one seat's own tiles."""

    table: TableView
    seat: int
    hand: Hand
    legal_moves: tuple[Move, ...]  # empty unless it is this seat's turn
    drawn: Tile | None  # drawn in this seat's latest turn, and still held
    draws: tuple[Tile, ...] = ()  # all drawn since this seat last laid a tile

    @property
    def playable(self) -> frozenset[Tile]:
        """The tiles that fit the table as it lies, whoever is to move."""
        mode, ends = self.table.mode, set(self.table.ends)
        if not ends:
            return frozenset(self.hand)
        return frozenset(t for end in ends for p in mode.plays(self.hand, end) for t in p.tiles)

    def after(self, move: Move) -> "HandView":
        """As far as the player can know it: a drawn tile leaves its pile, but is not in hand."""
        table, tiles = self.table, self.hand
        if isinstance(move, Draw):
            table = replace(table, piles={**table.piles, move.colour: table.piles[move.colour] - 1})
        elif isinstance(move, Play):
            alone = Round(table.mode, (tiles,), {}, 0, table.ends).after(move)
            history = *table.history, Turn(self.seat, move)
            table, tiles = replace(table, ends=alone.ends, history=history), alone.hands[0]
        return HandView(table, self.seat, tiles, (), None)
