"""Moves tried out from a position of a game, packed to fit a control.

A cell is one character. A special move is `_SPECIAL` and its cells, and may be left unfinished.
In a game with several specials, one more character after `_SPECIAL` tells which it is.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Self
from zlib import crc32

from bot.matches.refusals import Denied
from bot.rules import jinme
from bot.rules.game import Game
from bot.rules.jinme import PASS, PLACE, SWAP, Cell, Colour, Move, Position
from bot.rules.jinme.twists import TWISTS
from bot.rules.refusals import Refusal
from bot.text.language import later

_SYMBOLS = "".join(map(chr, range(ord("!"), ord("~") + 1)))  # the largest boards have 91 cells
_SPECIAL, _PASS, _SWAP = tuple(_SYMBOLS[-3:])
_WORDS = {_PASS: PASS, _SWAP: SWAP}
_CHECK_LENGTH = 2

LONGEST = 64
"""A line of so many characters takes no further move."""


@dataclass(frozen=True)
class Exploration:
    history: tuple[Move, ...]  # the game's own moves
    start: Position  # after them
    moves: tuple[Move, ...] = ()
    picked: tuple[Cell, ...] | None = None  # so far, if a special move has been begun
    verb: str = ""  # of that move

    @classmethod
    def of(cls, game: Game, plies: int | None = None) -> Self:
        """From the position after so many of the game's moves, or else after all."""
        history = _moves_of(game)[:plies]
        if len(history) == len(game.plies) and isinstance(game.position, Position):
            return cls(history, game.position)
        return cls(history, reduce(Position.play, history, jinme.start(**game.options)))

    @classmethod
    def unpack(cls, game: Game, plies: int, packed: str) -> Self | None:
        """None if a takeback has removed the position from the game."""
        exploration = cls.of(game, plies)
        if exploration.packed != packed[:_CHECK_LENGTH]:
            return None
        try:
            exploration = reduce(cls._read, packed[_CHECK_LENGTH:], exploration)
            is_sound = exploration.cells_on_offer or exploration.picked is None
        except (Refusal, ValueError, IndexError):
            is_sound = False
        if not is_sound:
            raise Denied(later("I can't follow those moves. Press Explore to start afresh."))
        return exploration

    @cached_property
    def position(self) -> Position:
        return reduce(Position.play, self.moves, self.start)

    @property
    def packed(self) -> str:
        check = crc32(" ".join(map(str, self.history)).encode()) % len(_SYMBOLS) ** _CHECK_LENGTH
        begun = "" if self.picked is None else self._verb(self.verb) + self._cells(self.picked)
        return (
            "".join(_SYMBOLS[digit] for digit in divmod(check, len(_SYMBOLS))) + self._line + begun
        )

    @property
    def is_full(self) -> bool:
        return len(self._line) >= LONGEST

    def starts_at_the_end_of(self, game: Game) -> bool:
        return self.history == _moves_of(game)

    def with_moves(self, moves: Sequence[Move]) -> Self:
        return replace(self, moves=tuple(moves), picked=None, verb="")

    def after(self, move: Move) -> Self:
        return self.with_moves((*self.moves, move))

    def with_special(self, verb: str) -> Self:
        return replace(self, picked=(), verb=verb)

    def with_cell(self, cell: Cell) -> Self:
        """A stone there, or the next cell of the special move."""
        if self.picked is None:
            return self.after(Move(PLACE, (cell,)))
        cells = (*self.picked, cell)
        if len(cells) < TWISTS[self.verb].special_cells:
            return replace(self, picked=cells)
        return self.after(Move(self.verb, cells))

    @property
    def cells_on_offer(self) -> list[Cell]:
        verb, picked = PLACE if self.picked is None else self.verb, self.picked or ()
        offered = {
            move.cells[len(picked)]
            for move in self.position.legal_moves
            if move.verb == verb and move.cells[: len(picked)] == picked
        }
        return [cell for cell in self.start.board.cells if cell in offered]

    @property
    def _line(self) -> str:
        words = {move: symbol for symbol, move in _WORDS.items()}
        return "".join(
            words.get(move) or self._verb(move.verb) + self._cells(move.cells)
            for move in self.moves
        )

    @property
    def _verbs(self) -> list[str]:
        return list(self.start.specials_left(Colour.BLACK))

    def _verb(self, verb: str) -> str:
        if verb == PLACE:
            return ""
        if len(self._verbs) > 1:
            return _SPECIAL + _SYMBOLS[self._verbs.index(verb)]
        return _SPECIAL

    def _cells(self, cells: Sequence[Cell]) -> str:
        return "".join(_SYMBOLS[self.start.board.cells.index(cell)] for cell in cells)

    def _read(self, symbol: str) -> Self:
        if symbol == _SPECIAL:
            return self.with_special(self._verbs[0] if len(self._verbs) == 1 else "")
        if self.picked is not None and not self.verb:
            return self.with_special(self._verbs[_SYMBOLS.index(symbol)])
        if symbol in _WORDS:
            return self.after(_WORDS[symbol])
        return self.with_cell(self.start.board.cells[_SYMBOLS.index(symbol)])


def _moves_of(game: Game) -> tuple[Move, ...]:
    return tuple(ply.move for ply in game.plies if isinstance(ply.move, Move))
