"""The screens of whichever game a match plays."""

from collections.abc import Callable

from bot.text import markup
from cogs.screens import domino, hand, jinme, lobby
from cogs.screens.screen import Screen
from cogs.screens.stage import Stage

_TABLES: dict[str, Callable[[Stage], Screen]] = {"jinme": jinme.board, "domino": domino.table}
_HANDS: dict[str, Callable[[Stage, int, str], Screen]] = {"domino": hand.hand}


def public(stage: Stage) -> Screen:
    """The match's one live message in its channel."""
    if stage.match.game is None:
        return lobby.before_the_game(stage)
    return _TABLES[stage.match.ruleset.name](stage)


def private(stage: Stage, seat: int, notice: str = "") -> Screen:
    """A player's own view, in a game that has secrets."""
    return _HANDS[stage.match.ruleset.name](stage, seat, notice)


def thread_starter(stage: Stage) -> Screen:
    """Stays in the channel while the game is played in a thread under it."""
    return Screen(markup.lines(stage.heading(), stage.language.listing(stage.names)))


def summary(stage: Stage) -> str:
    """One plain line, for an autocomplete choice or a thread's name."""
    guests = [
        n for n in stage.match.invited if n not in stage.match.players and not stage.match.game
    ]
    names = stage.language.listing(map(stage.plain_name, (*stage.match.players, *guests)))
    return markup.shorten(f"#{stage.match.id} · {stage.title} · {names}", 100)
