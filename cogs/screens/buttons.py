"""The buttons that both games put beside their moves."""

from dataclasses import replace

from bot.play.actions import Act
from bot.web.frames import has_board
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Row, Tone

_CONTROLS = {  # each act's action, detail and tone
    Act.JOIN: (Action.JOIN, "", Tone.GOOD),
    Act.DECLINE: (Action.DECLINE, "", Tone.PLAIN),
    Act.CANCEL: (Action.CANCEL, "", Tone.PLAIN),
    Act.LEAVE_LOBBY: (Action.LEAVE_LOBBY, "", Tone.PLAIN),
    Act.ADD_COMPUTER: (Action.ADD_COMPUTER, "", Tone.PLAIN),
    Act.OFFER_HANDICAP: (Action.OFFER_HANDICAP, "", Tone.PLAIN),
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
    Act.NEXT_LEVEL: (Action.NEXT_LEVEL, "", Tone.GOOD),
}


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


def next_game(display: MatchDisplay) -> list[Button]:
    match = display.match
    if display.seat is None and not (match.user_id and match.waits_for(match.user_id)):
        return []
    return [display.button(display.language.say("Next game"), Action.NEXT_GAME)]


def open_board(display: MatchDisplay) -> list[Button]:
    if not (display.has_web_board and has_board(display.match)):
        return []
    return [display.button(display.language.say("Open board"), Action.OPEN_BOARD)]


def back(display: MatchDisplay) -> Button:
    """To the private board or hand."""
    return display.button(display.language.say("Back"), Action.REFRESH)


def tapped(display: MatchDisplay, label: str) -> Button:
    """Greyed out in the place of a button that was just tapped, so a double tap does nothing."""
    return Button(f"✔ {label}", display.control(Action.REFRESH, "tapped"), disabled=True)


def play_or_back(display: MatchDisplay, *before: Button) -> list[Row]:
    """For the move that is being previewed."""
    play = display.button(
        display.language.say("Play"), Action.MOVE, display.step.subject, Tone.GOOD
    )
    return [[*before, play, back(display)]]


def review(display: MatchDisplay) -> list[Button]:
    if not display.game.plies:
        return []
    return [display.button(display.language.say("Review"), Action.REVIEW)]


def afterwards(display: MatchDisplay, *more: Button) -> list[Button]:
    """After wins against the computer there may be more than one row holds."""
    replay = display.button(display.language.say("Replay"), Action.REPLAY)
    return [
        *offered(display, Act.NEXT_LEVEL, Act.REMATCH),
        replay,
        *more,
        *open_board(display),
        *next_game(display),
    ]
