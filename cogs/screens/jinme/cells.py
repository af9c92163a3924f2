"""Buttons for choosing a cell: one tap among few, and otherwise the row and then the cell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from bot.rules.jinme import Cell
from bot.text.language import Language
from cogs.screens.controls import Control
from cogs.screens.double_taps import Place, around, place_of
from cogs.screens.screen import ROW_BUTTONS, Button, Row, Tone, chunks

ONE_TAP = 4 * ROW_BUTTONS  # the fifth row is for other buttons

_BACK = ""


@dataclass(frozen=True)
class CellChoice:
    cells: Sequence[Cell]
    tapped: tuple[Cell, Place] | None = None  # in the choice that this one has replaced

    def followed_by(self, cell: Cell, cells: Sequence[Cell]) -> Self:
        """The choice that a tap on `cell` brings. That cell stays in its place, greyed out."""
        return type(self)(cells, (cell, place_of(cell.name, self._labels(_row_of(cell)))))

    def buttons(
        self,
        row: str,
        choose: Callable[[Cell], Control],
        narrow: Callable[[str], Control],
        language: Language,
    ) -> list[Row]:
        """At most four rows. `narrow` takes a row's letter, or nothing for the way back."""
        by_name = {cell.name: cell for cell in self.cells}

        def button(label: str) -> Button:
            if label in by_name:
                return Button(label, choose(by_name[label]), Tone.MAIN)
            if label == _BACK:
                return Button(language.say("Back"), narrow(""))
            if self.tapped and label == self.tapped[0].name:
                return Button(label, narrow(""), disabled=True)
            return Button(label, narrow(label), Tone.MAIN)

        return [[button(label) for label in line] for line in self._labels(row)]

    def _labels(self, row: str) -> Sequence[Sequence[str]]:
        names = [cell.name for cell in self.cells]
        if self.tapped and len(names) < ONE_TAP:
            cell, place = self.tapped
            return around(names, cell.name, place, ROW_BUTTONS)
        if not self.tapped and len(names) <= ONE_TAP:
            return chunks(names, ROW_BUTTONS)
        letters = chunks(list(dict.fromkeys(map(_row_of, self.cells))), ROW_BUTTONS)
        if in_row := [cell.name for cell in self.cells if _row_of(cell) == row]:
            return around(in_row, _BACK, place_of(row, letters), ROW_BUTTONS)
        return letters


def _row_of(cell: Cell) -> str:
    return cell.name[0]
