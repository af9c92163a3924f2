"""Jinmetori's options, and how those that are free text are read."""

import re
from functools import partial

from bot.rules.jinme.board import BOARD_NAMES
from bot.rules.jinme.refusals import StandsAlone, UnreadableCells, UnreadableTwists
from bot.rules.jinme.scoring import KOMIS, SCORINGS, TIE_RULES
from bot.rules.jinme.symmetry import SYMMETRY_NAMES
from bot.rules.jinme.twists import TWISTS, Twist
from bot.rules.protocol import Option, OptionValue
from bot.rules.typed import plain, squeeze

_CELL = re.compile(r"([a-z])[\s-]*(\d{1,3})(?!\d)", re.ASCII)
_TWIST = re.compile("|".join(TWISTS))
_SEPARATORS = re.compile(r"[\s,、・;+]+")


def twist_names(value: OptionValue) -> list[str]:
    return str(value).split("+")


def cell_names(value: OptionValue) -> list[str]:
    return str(value).split()


def _read_twists(text: str) -> str:
    typed = squeeze(text)
    named = set(_TWIST.findall(typed))
    if not named or _unread(_TWIST, typed):
        raise UnreadableTwists(text, tuple(TWISTS))
    names = [name for name in TWISTS if name in named - {Twist.name}]
    for name in names:
        if TWISTS[name].stands_alone and len(names) > 1:
            raise StandsAlone(name)
    return "+".join(names) or Twist.name


def _read_cells(key: str, text: str) -> str:
    typed = _CELL.sub(r"\1\2", plain(text))
    if unread := _unread(_CELL, typed):
        raise UnreadableCells(key, unread)
    cells = sorted({(row, int(number)) for row, number in _CELL.findall(typed)})
    return " ".join(f"{row}{number}" for row, number in cells)


def _unread(item: re.Pattern[str], typed: str) -> str:
    """The first piece between separators that holds anything but items."""
    return next((piece for piece in _SEPARATORS.split(typed) if item.sub("", piece)), "")


def _cells_option(key: str) -> Option:
    read = partial(_read_cells, key)
    return Option(key, ("",), recorded_at_default=False, listed=False, read=read)


OPTIONS = (
    Option("board", BOARD_NAMES),
    Option("symmetry", SYMMETRY_NAMES),
    Option("scoring", tuple(SCORINGS)),
    Option("twist", tuple(TWISTS), read=_read_twists),
    Option("ties", tuple(TIE_RULES)),
    Option("swap", (False, True)),
    Option("komi", KOMIS, KOMIS.index(0), recorded_at_default=False),
    Option("specials", range(Twist.most_specials + 1), recorded_at_default=False, listed=False),
    *map(_cells_option, ("holes", "black", "white")),
)
