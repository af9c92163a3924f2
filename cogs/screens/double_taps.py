"""Lays out buttons so that the second tap of a double tap plays nothing.

A chat is anchored at its bottom, so a place is counted from there.
"""

from collections.abc import Sequence
from itertools import islice
from math import ceil
from typing import NamedTuple, TypeVar

_Item = TypeVar("_Item")


class Place(NamedTuple):
    """Where a button stands among some lines."""

    lines_above: int
    lines_below: int
    column: int


def place_of(item: _Item, lines: Sequence[Sequence[_Item]]) -> Place:
    index, line = next((index, line) for index, line in enumerate(lines) if item in line)
    return Place(index, len(lines) - 1 - index, line.index(item))


def around(items: Sequence[_Item], harmless: _Item, tapped: Place, width: int) -> list[list[_Item]]:
    """Lines of the items, with `harmless` or nothing at all in the place that was tapped.

    They are as many as before if that is possible, so that the message keeps its height.
    """
    count, lines_before = len(items) + 1, tapped.lines_above + 1 + tapped.lines_below
    lines = max(ceil(count / width), min(lines_before, count))
    lengths = [len(range(line, count, lines)) for line in range(lines)]  # as even as can be
    line = max(0, lines - 1 - tapped.lines_below)
    index = sum(lengths[:line]) + min(tapped.column, lengths[line] - 1)
    remaining = iter([*items[:index], harmless, *items[index:]])
    return [list(islice(remaining, length)) for length in lengths]
