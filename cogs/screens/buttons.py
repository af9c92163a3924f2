"""The buttons that both games put beside their moves."""

from collections.abc import Sequence
from dataclasses import replace
from unicodedata import east_asian_width

from bot.play.actions import Act
from bot.web.frames import has_board
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import MESSAGE_ROWS, ROW_BUTTONS, Button, Row, Tone, button_rows
from cogs.screens.step import Page

_CONTROLS = {  # each act's action, detail and tone
    Act.JOIN: (Action.JOIN, "", Tone.GOOD),
    Act.DECLINE: (Action.DECLINE, "", Tone.PLAIN),
    Act.CANCEL: (Action.CANCEL, "", Tone.PLAIN),
    Act.LEAVE_LOBBY: (Action.LEAVE_LOBBY, "", Tone.PLAIN),
    Act.ADD_COMPUTER: (Action.ADD_COMPUTER, "", Tone.PLAIN),
    Act.START: (Action.START, "", Tone.MAIN),
    Act.COME_BACK: (Action.BACK, "", Tone.GOOD),
    Act.GIVE_UP: (Action.ASK_GIVE_UP, "", Tone.GRAVE),
    Act.ASK_TAKEBACK: (Action.ASK_TAKEBACK, "", Tone.PLAIN),
    Act.ALLOW_TAKEBACK: (Action.ANSWER_TAKEBACK, "yes", Tone.GOOD),
    Act.REFUSE_TAKEBACK: (Action.ANSWER_TAKEBACK, "no", Tone.PLAIN),
    Act.WITHDRAW_TAKEBACK: (Action.WITHDRAW_TAKEBACK, "", Tone.PLAIN),
    Act.OFFER_ENDING: (Action.OFFER, "", Tone.PLAIN),
    Act.ACCEPT_ENDING: (Action.ANSWER_OFFER, "yes", Tone.GOOD),
    Act.DECLINE_ENDING: (Action.ANSWER_OFFER, "no", Tone.PLAIN),
    Act.WITHDRAW_ENDING: (Action.WITHDRAW_OFFER, "", Tone.PLAIN),
    Act.REMATCH: (Action.REMATCH, "", Tone.MAIN),
}
_ANSWERS = (Action.ANSWER_TAKEBACK, Action.ANSWER_OFFER)
_RAREST = (
    Action.OFFER,
    Action.ASK_TAKEBACK,
    Action.ASK_GIVE_UP,
    Action.WITHDRAW_OFFER,
    Action.WITHDRAW_TAKEBACK,
)
_LINE_PIXELS = 340


def of(display: MatchDisplay, act: Act) -> Button:
    """Greyed out unless it would be accepted."""
    button = display.button(display.label(act), *_CONTROLS[act])
    return button if display.match.offers(act) else replace(button, disabled=True)


def offered(display: MatchDisplay, *acts: Act) -> list[Button]:
    """Only those that would be accepted: from the reader, or in public from someone."""
    available = filter(display.match.offers, acts)
    return [display.button(display.label(act), *_CONTROLS[act]) for act in available]


def answers(display: MatchDisplay) -> list[Button]:
    """To the requests that are waiting."""
    if not display.match.requests:
        return []
    return offered(
        display,
        *(Act.ALLOW_TAKEBACK, Act.REFUSE_TAKEBACK, Act.ACCEPT_ENDING, Act.DECLINE_ENDING),
        *(Act.WITHDRAW_TAKEBACK, Act.WITHDRAW_ENDING),
    )


def beside(display: MatchDisplay, moves: Sequence[Row], buttons: Sequence[Button]) -> list[Row]:
    """The moves and then the buttons, with the rarer ones behind More where the row is full.

    An answer to a request is never behind More.
    """
    if display.step.page is Page.MORE:
        return button_rows([*buttons, back(display)])
    shown, more = [*buttons], [display.button(display.language.say("More"), Action.MORE)]

    def row() -> list[Button]:
        return shown + more if len(shown) < len(buttons) else shown

    if len(moves) == MESSAGE_ROWS - 1:  # a second line would push the picture off a phone's screen
        for action in _RAREST:
            if sum(map(_pixels, row())) > _LINE_PIXELS:
                shown = [button for button in shown if button.control.action != action]
    while len(row()) > ROW_BUTTONS * (MESSAGE_ROWS - len(moves)):
        shown.remove([button for button in shown if button.control.action not in _ANSWERS][-1])
    return [*moves, *button_rows(row())]


def _pixels(button: Button) -> int:
    """Roughly, with the gap after it."""
    letters = sum(2 if east_asian_width(c) in "WF" else 1 for c in button.label)
    return max(60, 24 + 7 * letters) + 8


def next_game(display: MatchDisplay) -> list[Button]:
    if display.seat is None:
        return []
    return [display.button(display.language.say("Next game"), Action.NEXT_GAME)]


def open_board(display: MatchDisplay) -> list[Button]:
    if not (display.has_web_board and has_board(display.match)):
        return []
    return [display.button(display.language.say("Open board"), Action.OPEN_BOARD)]


def back(display: MatchDisplay) -> Button:
    """To the private board or hand."""
    return display.button(display.language.say("Back"), Action.REFRESH)


def play_or_back(display: MatchDisplay) -> list[Row]:
    """For the move that is being previewed."""
    play = display.button(
        display.language.say("Play"), Action.MOVE, display.step.subject, Tone.GOOD
    )
    return [[play, back(display)]]


def afterwards(display: MatchDisplay, *more: Button) -> list[Button]:
    replay = display.button(display.language.say("Replay"), Action.REPLAY)
    return [
        *offered(display, Act.REMATCH),
        replay,
        *more,
        *open_board(display),
        *next_game(display),
    ]
