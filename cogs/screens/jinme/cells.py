"""Buttons for choosing a cell: one tap among few, and otherwise the row and then the cell."""

from collections.abc import Callable, Sequence

from bot.rules.jinme import Cell
from bot.text.language import Language
from cogs.screens.controls import Control
from cogs.screens.screen import ROW_BUTTONS, Button, Row, Tone, button_rows

ONE_TAP = 4 * ROW_BUTTONS  # the fifth row is for other buttons


def cell_buttons(
    cells: Sequence[Cell],
    row: str,
    choose: Callable[[Cell], Control],
    narrow: Callable[[str], Control],
    language: Language,
) -> list[Row]:
    """At most four rows. `narrow` takes a row's letter, or nothing for the way back."""
    in_row = [cell for cell in cells if cell.name[0] == row]
    if len(cells) > ONE_TAP and not in_row:
        letters = dict.fromkeys(cell.name[0] for cell in cells)
        return button_rows(Button(letter, narrow(letter), Tone.MAIN) for letter in letters)
    if len(cells) <= ONE_TAP:
        return button_rows(Button(cell.name, choose(cell), Tone.MAIN) for cell in cells)
    buttons = [Button(cell.name, choose(cell), Tone.MAIN) for cell in in_row]
    return button_rows([*buttons, Button(language.say("Back"), narrow(""))])
