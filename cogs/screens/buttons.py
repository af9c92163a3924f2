"""The buttons that both games put beside their moves."""

from collections.abc import Sequence
from unicodedata import east_asian_width

from bot.matches.decisions import requests
from bot.rules.game import Happening
from bot.text.language import later
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import MESSAGE_ROWS, ROW_BUTTONS, Button, Row, Tone, button_rows
from cogs.screens.step import Page

_OFFERS = {  # to make one, to agree and to refuse
    Happening.DRAW: (later("Offer draw"), later("Accept draw"), later("Decline draw")),
    Happening.CALL_OFF: (later("Call off"), later("Agree to call off"), later("Play on")),
}
_RAREST = (Action.OFFER, Action.ASK_TAKEBACK, Action.ASK_GIVE_UP)
_LINE_PIXELS = 340


def beside(display: MatchDisplay, moves: Sequence[Row], buttons: Sequence[Button]) -> list[Row]:
    """The moves and then the buttons, with the rarer ones behind More where the row is full."""
    if display.step.page is Page.MORE:
        return button_rows([*buttons, back(display)])
    shown, more = [*buttons], display.button(display.language.say("More"), Action.MORE)
    if len(moves) == MESSAGE_ROWS - 1:  # a second line would push the picture off a phone's screen
        for action in _RAREST:
            if sum(map(_pixels, shown)) > _LINE_PIXELS:
                kept = [b for b in shown if b.control.action != action and b is not more]
                shown = [*kept, more] if len(kept) < len(buttons) else shown
    room = ROW_BUTTONS * (MESSAGE_ROWS - len(moves))
    return [*moves, *button_rows(shown if len(shown) <= room else [*shown[: room - 1], more])]


def _pixels(button: Button) -> int:
    """Roughly, with the gap after it."""
    letters = sum(2 if east_asian_width(c) in "WF" else 1 for c in button.label)
    return max(60, 24 + 7 * letters) + 8


def answers(display: MatchDisplay) -> list[Button]:
    """To a request or an offer that is waiting. A private screen has only its reader's."""
    match, say, seat, found = display.match, display.language.say, display.seat, []
    if (asker := match.takeback_asked_by) is not None:
        if seat != asker:
            found += [
                display.button(say("Allow takeback"), Action.ANSWER_TAKEBACK, "yes", Tone.GOOD),
                display.button(say("Refuse takeback"), Action.ANSWER_TAKEBACK, "no"),
            ]
        if seat in (None, asker):
            found.append(display.button(say("Withdraw takeback"), Action.WITHDRAW_TAKEBACK))
    if match.offer:
        _, agree, refuse = map(say, _OFFERS[match.offer.ending])
        if seat is None or match.players[seat] not in match.offer.agreed:
            found.append(display.button(agree, Action.ANSWER_OFFER, "yes", Tone.GOOD))
        else:
            refuse = say("Withdraw offer")
        found.append(display.button(refuse, Action.ANSWER_OFFER, "no"))
    return found


def offer(display: MatchDisplay, ending: Happening) -> list[Button]:
    if display.match.offer or not requests.may_offer(display.match, ending):
        return []
    return [display.button(display.language.say(_OFFERS[ending][0]), Action.OFFER)]


def takeback(display: MatchDisplay) -> list[Button]:
    match = display.match
    if requests.has_takebacks(match) and display.game.plies and match.takeback_asked_by is None:
        return [display.button(display.language.say("Takeback"), Action.ASK_TAKEBACK)]
    return []


def next_game(display: MatchDisplay) -> list[Button]:
    if display.seat is None:
        return []
    return [display.button(display.language.say("Next game"), Action.NEXT_GAME)]


def back(display: MatchDisplay) -> Button:
    """To the private board or hand."""
    return display.button(display.language.say("Back"), Action.REFRESH)


def play_or_back(display: MatchDisplay) -> list[Row]:
    """For the move that is being previewed."""
    play = display.button(
        display.language.say("Play"), Action.MOVE, display.step.subject, Tone.GOOD
    )
    return [[play, back(display)]]


def come_back(display: MatchDisplay) -> Button:
    return display.button(display.language.say("I'm back"), Action.BACK, tone=Tone.GOOD)


def afterwards(display: MatchDisplay, *more: Button) -> list[Button]:
    say = display.language.say
    rematch = display.button(say("Rematch"), Action.REMATCH, tone=Tone.MAIN)
    replay = display.button(say("Replay"), Action.REPLAY)
    return [*([] if display.match.event else [rematch]), replay, *more, *next_game(display)]
