"""A cell is its index in `board.cells`."""

from bot.ai.bitsets import BitSet

Cells = BitSet

MOST_CELLS = 96
NO_CELL = 127  # in no set
