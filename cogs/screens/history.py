"""A member's finished games."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.matches.results import verdict
from bot.store.results import Verdict
from bot.text import markup
from bot.text.language import Language, later
from cogs.screens import games, ratings
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.paging import page_buttons
from cogs.screens.screen import Choice, Menu, Screen, button_rows

GAMES_A_PAGE = 8
_LONGEST_OPPONENTS = 56  # so that a full page fits into a message

_VERDICTS = {
    Verdict.WON: later("Won against {names}"),
    Verdict.DRAWN: later("Drew with {names}"),
    Verdict.LOST: later("Lost against {names}"),
}


def history(
    displays: Sequence[MatchDisplay], user_id: int, page: int, more: bool, language: Language
) -> Screen:
    if not displays:
        return Screen(
            language.say(
                "You have no finished games in this server yet. "
                "Try `/jinme challenge` or `/domino start`."
            )
        )
    choices = [Choice(games.summary(display), str(display.match.id)) for display in displays]
    menu = Menu(language.say("Replay a game"), Control(Action.REPLAY), choices)
    buttons = page_buttons(Action.HISTORY, page, more, language)
    text = markup.lines(*(_entry(display, user_id) for display in displays))
    return Screen(text, [menu, *button_rows(buttons)])


def _entry(display: MatchDisplay, user_id: int) -> str:
    match, language, outcome = display.match, display.language, display.game.outcome
    seat = match.seat_of(user_id)
    assert outcome and match.ended_at is not None and seat is not None
    others = [name for other, name in enumerate(display.plain_names) if other != seat]
    names = language.listing(markup.safe(n, _LONGEST_OPPONENTS // len(others)) for n in others)
    result = _result(outcome.places, seat, names, language)
    if change := match.rating_changes.get(match.players[seat]):
        result += f" · {ratings.changed(change)}"
    day = markup.day(datetime.fromtimestamp(match.ended_at, UTC))
    return markup.lines(display.heading(day), f"> {result}")


def _result(places: Sequence[int] | None, seat: int, names: str, language: Language) -> str:
    if places is None:
        return language.say("No result against {names}", names=names)
    if places[seat] and len(places) > 2:
        return language.say("Place {place} against {names}", place=places[seat] + 1, names=names)
    return language.say(_VERDICTS[verdict(places, seat)], names=names)
