"""The screens of whichever game a match plays."""

from bot.text import markup
from cogs.screens import lobby
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.screen import Screen


def public(display: MatchDisplay) -> Screen:
    """The match's one live message in its channel."""
    if display.match.game is None:
        return lobby.before_the_game(display)
    return kind_of(display.match).public(display)


def private(display: MatchDisplay, seat: int, remark: str = "") -> Screen:
    """A player's own view, in a game that has hands."""
    return kind_of(display.match).hand(display, seat, remark)


def thread_starter(display: MatchDisplay) -> Screen:
    """Stays in the channel while the game is played in a thread under it."""
    return Screen(markup.lines(display.heading(), display.language.listing(display.names)))


def summary(display: MatchDisplay) -> str:
    """One plain line, for an autocomplete choice or a thread's name."""
    guests = [
        n
        for n in display.match.invited
        if n not in display.match.players and not display.match.game
    ]
    names = display.language.listing(map(display.plain_name, (*display.match.players, *guests)))
    return markup.shorten(f"#{display.match.id} · {display.title} · {names}", 100)
