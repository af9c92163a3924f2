"""Questions that are asked before something that cannot be undone."""

from bot.play.actions import Act
from bot.text import markup
from bot.text.language import Language
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Screen, Tone


def give_up(display: MatchDisplay) -> Screen:
    return _about_game(display, display.question(Act.GIVE_UP), Action.GIVE_UP)


def call_off(display: MatchDisplay) -> Screen:
    """For the only person at the table, who needs nobody's consent."""
    return _about_game(display, display.question(Act.OFFER_ENDING), Action.OFFER, "sure")


def stop(display: MatchDisplay) -> Screen:
    question = display.language.say("Stop this game with no winner? The channel is told who did.")
    return _about_game(display, question, Action.STOP)


def forget(language: Language) -> Screen:
    question = language.say(
        "Erase your name, user id, settings, blocks, ratings and variants, in every server? You "
        "leave your open games, and finished ones show you as a former member. Messages that are "
        "already in Discord stay, and so does any block against you, with your user id. This "
        "can't be undone."
    )
    return _ask(question, Control(Action.FORGET), language)


def _about_game(display: MatchDisplay, question: str, action: Action, detail: str = "") -> Screen:
    text = markup.lines(display.heading(display.language.listing(display.names)), question)
    return _ask(text, display.control(action, detail), display.language)


def _ask(text: str, control: Control, language: Language) -> Screen:
    """Cancel has the last line, on which the second tap of a double tap falls."""
    confirm = Button(language.say("Confirm"), control, Tone.GRAVE)
    return Screen(text, [[confirm], [Button(language.say("Cancel"), Control(Action.DISMISS))]])
