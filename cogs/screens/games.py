"""The screens of whichever game a match plays."""

from dataclasses import replace

from bot.matches.refusals import SetAside
from bot.play.actions import Act
from bot.text import markup
from cogs.screens import buttons, lobby
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen, Tone, button_rows
from cogs.screens.step import Step


def public(display: MatchDisplay) -> Screen:
    """The match's one live message in its channel."""
    if display.match.is_damaged:
        return _set_aside(display)
    if display.match.game is None:
        return _for_its_readers(lobby.before_the_game(display), display)
    return _for_its_readers(kind_of(display.match).public(display), display)


def private(display: MatchDisplay, step: Step | None = None) -> Screen:
    """The match as its viewer has it, by DM or in a private message."""
    match, say = display.match, display.language.say
    if match.is_damaged:
        return _set_aside(display)
    if match.game is None and match.is_own:
        return _own_lobby(display, step or Step())
    if match.seat is None:
        return Screen(markup.lines(display.heading(), say("You have no seat in this game.")))
    if match.is_open and match.seat in display.game.left:
        left = markup.lines(display.heading(), say("You have left this game."))
        return Screen(left, [buttons.next_game(display)])
    own = replace(display, step=step or Step())
    return _for_its_readers(kind_of(match).private(own), display)


def _own_lobby(display: MatchDisplay, step: Step) -> Screen:
    """An invitation can be passed over, as a turn can."""
    screen = _for_its_readers(lobby.before_the_game(display), display)
    if not (onward := buttons.next_game(display)):
        return screen
    return replace(screen, rows=[*screen.rows, onward], prompt=step.remark)


def _set_aside(display: MatchDisplay) -> Screen:
    heading = display.heading(display.language.listing(display.names))
    ended = display.result() if display.match.game else display.closure()
    text = markup.lines(heading, SetAside().words(display.language), ended)
    return Screen(text, button_rows(buttons.offered(display, Act.GIVE_UP)))


def _for_its_readers(screen: Screen, display: MatchDisplay) -> Screen:
    """In text mode all of the words are in the text itself."""
    if not display.text_mode:
        return screen
    text = markup.lines(screen.text, screen.in_words(), screen.prompt)
    return replace(screen, text=text, stand_in="", prompt="")


def outdated(display: MatchDisplay) -> Screen:
    """In place of a private message that can no longer be kept current."""
    say = display.language.say
    text = markup.lines(display.heading(), say("This may be out of date."))
    return Screen(text, [[display.button(say("Refresh"), Action.REFRESH, tone=Tone.MAIN)]])


def thread_card(display: MatchDisplay) -> Screen:
    """Stays in the channel while the game is played in a thread under it, and shows its result."""
    text = markup.lines(
        display.heading(), display.language.listing(display.names), display.result()
    )
    return Screen(text, [] if display.match.is_open else button_rows(buttons.afterwards(display)))


def summary(display: MatchDisplay) -> str:
    """One plain line, for an autocomplete choice or a thread's name."""
    guests = [
        n
        for n in display.match.invited
        if n not in display.match.players and not display.match.game
    ]
    names = display.language.listing(map(display.plain_name, (*display.match.players, *guests)))
    parts = f"#{display.match.id}", display.title, display.variant_name, names
    return markup.shorten(" · ".join(filter(None, parts)), 100)
