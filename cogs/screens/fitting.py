"""Fits a game's buttons under its picture, on a phone's screen."""

from collections.abc import Sequence
from functools import lru_cache
from unicodedata import east_asian_width

from cogs.screens.buttons import back
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import MESSAGE_ROWS, ROW_BUTTONS, Button, Row, button_rows
from cogs.screens.step import Page

LINE_PIXELS = 344  # with a gap after its last button

_ANSWERS = (Action.ANSWER_TAKEBACK, Action.ANSWER_OFFER)
_MOVES = (Action.TAP, Action.NARROW, Action.SPECIAL, Action.ASK_PASS)
_ESSENTIAL = (*_ANSWERS, *_MOVES, Action.BACK, Action.OPEN_BOARD, Action.REVIEW_POINT)
_RAREST = (Action.OFFER, Action.ASK_TAKEBACK, Action.ASK_GIVE_UP)
_MOST_LINES_WITH_THE_RAREST = 2


def beside(display: MatchDisplay, moves: Sequence[Row], buttons: Sequence[Button]) -> list[Row]:
    """The moves and then the buttons, whose last ones go behind More if room is short.

    An answer to a request is never behind More. A special move ends the last line, where its own
    screen has no cell for a double tap to play.
    """
    if display.step.page is Page.MORE:
        return button_rows([*buttons, back(display)])
    shown, room = [*buttons], MESSAGE_ROWS - len(moves)
    more = display.button(display.language.say("More"), Action.MORE)

    def in_order() -> list[Button]:
        found = [*shown, more] if len(shown) < len(buttons) else shown
        return sorted(found, key=lambda button: button.control.action == Action.SPECIAL)

    for action in _RAREST:
        if len(lines_of(in_order())) > min(room, _MOST_LINES_WITH_THE_RAREST):
            shown = [button for button in shown if button.control.action != action]
    for button in [button for button in shown if button.control.action not in _ESSENTIAL][::-1]:
        if len(lines_of(in_order())) > room:
            shown.remove(button)
    if len(lines := lines_of(in_order())) <= room:
        return [*moves, *lines]
    while len(in_order()) > ROW_BUTTONS * room:
        shown.remove([button for button in shown if button.control.action not in _ANSWERS][-1])
    return [*moves, *button_rows(in_order())]  # a phone wraps these


def lines_of(buttons: Sequence[Button]) -> list[list[Button]]:
    """Rows that a phone need not wrap."""
    lines: list[list[Button]] = []
    for button in buttons:
        if not lines or sum(map(pixels, [*lines[-1], button])) > LINE_PIXELS:
            lines.append([])
        lines[-1].append(button)
    return lines


def pixels(button: Button) -> int:
    """Roughly its width, with the gap after it. At most five fit a line."""
    return _pixels_of(button.label)


@lru_cache(maxsize=1024)
def _pixels_of(label: str) -> int:
    letters = sum(2 if east_asian_width(c) in "WF" else 1 for c in label)
    return max(60, 30 + round(7.6 * letters)) + 8
