"""Reads typed Jinmetori moves."""

import re

from bot.rules.jinme.board import Board, Cell
from bot.rules.jinme.refusals import InAHole, OffBoard
from bot.rules.jinme.stones import PASS, PLACE, SWAP, Move
from bot.rules.jinme.twists import TWISTS
from bot.rules.refusals import Unreadable
from bot.rules.typed import squeeze

_CELL = r"([a-z])-?(\d{1,3})"
_MOVE = re.compile(rf"([a-z]*?){_CELL}(?:(?:-|->|>|→|to|,)?{_CELL})?", re.ASCII)
_WORDS = {"pass": PASS, "パス": PASS, "swap": SWAP, "スワップ": SWAP}


def read(text: str, board: Board) -> Move:
    """The move that the text names, legal or not."""
    typed = squeeze(text)
    if typed in _WORDS:
        return _WORDS[typed]
    if found := _MOVE.fullmatch(typed):
        verb, *parts = found.groups()
        names = [f"{row}{int(n)}" for row, n in (parts[:2], parts[2:]) if row]
        verb = verb or (PLACE if len(names) == 1 else "move")
        cells_named = {PLACE: 1} | {name: twist.special_cells for name, twist in TWISTS.items()}
        if cells_named.get(verb) == len(names):
            return Move(verb, tuple(cell_named(name, board) for name in names))
    raise Unreadable(text, example=board.cells[len(board.cells) // 2].name)


def cell_named(name: str, board: Board) -> Cell:
    whole = board.whole
    if name not in whole.by_name:
        raise OffBoard(name, whole.cells[0], whole.cells[-1])
    if name not in board.by_name:
        raise InAHole(whole.by_name[name])
    return board.by_name[name]
