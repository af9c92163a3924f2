"""Questions that are asked before something that cannot be undone."""

from bot.text import markup
from bot.text.language import Language
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Screen, Tone


def give_up(display: MatchDisplay) -> Screen:
    say = display.language.say
    if not display.match.ruleset.stands_in_for_absentees:
        question = say("Resign this game?")
    elif display.match.is_solo or display.game.seats - len(display.game.left) == 2:
        question = say("Leave this game? That ends it, and you can't win.")
    else:
        question = say("Leave this game? Your turns will be played for you, and you can't win.")
    return _about_game(display, question, Action.GIVE_UP)


def call_off(display: MatchDisplay) -> Screen:
    """For the only person at the table, who needs nobody's consent."""
    return _about_game(
        display, display.language.say("End this game with no winner?"), Action.OFFER, "sure"
    )


def stop(display: MatchDisplay) -> Screen:
    question = display.language.say("Stop this game with no winner? The channel is told who did.")
    return _about_game(display, question, Action.STOP)


def forget(language: Language) -> Screen:
    question = language.say(
        "Erase your name, user id, settings, blocks and ratings, in every server? You leave your "
        "open games, and finished ones show you as a former member. Messages that are already in "
        "Discord stay as they are. This can't be undone."
    )
    return _ask(question, Control(Action.FORGET), language)


def _about_game(display: MatchDisplay, question: str, action: Action, detail: str = "") -> Screen:
    text = markup.lines(display.heading(display.language.listing(display.names)), question)
    return _ask(text, display.control(action, detail), display.language)


def _ask(text: str, control: Control, language: Language) -> Screen:
    confirm = Button(language.say("Confirm"), control, Tone.GRAVE)
    return Screen(text, [[confirm, Button(language.say("Cancel"), Control(Action.DISMISS))]])
