"""The finished games of a member, or of a whole server."""

from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum

from bot.matches.match import RulingCause
from bot.ratings import words as ratings
from bot.ratings.results import verdict
from bot.store.results import Verdict
from bot.text import markup
from bot.text.language import Language, later
from cogs.screens import games
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.paging import page_buttons
from cogs.screens.screen import Button, Choice, Menu, Screen, button_rows

GAMES_A_PAGE = 8
_LONGEST_NAMES = 56  # so that a full page fits into a message

_VERDICTS = {
    Verdict.WON: later("Won against {names}"),
    Verdict.DRAWN: later("Drew with {names}"),
    Verdict.LOST: later("Lost against {names}"),
}
_RULINGS = {
    RulingCause.ORGANISER: later("set by an organiser"),
    RulingCause.WALKOVER: later("by withdrawal"),
    RulingCause.CANCELLED: later("cancelled"),
    RulingCause.NOT_NEEDED: later("cancelled"),
}


class HistoryAction(StrEnum):
    SERVER = "history-server"


def own(
    displays: Sequence[MatchDisplay],
    user_id: int,
    page: int,
    more: bool,
    language: Language,
    *,
    in_dm: bool,
) -> Screen:
    say = language.say
    buttons = page_buttons(Action.HISTORY, page, more, language)
    if in_dm:
        none = say(
            "You have no finished games by DM yet. Try `/jinme challenge` or `/domino start`."
        )
    else:
        none = say(
            "You have no finished games in this server yet. "
            "Try `/jinme challenge` or `/domino start`."
        )
        buttons.append(Button(say("Everyone's games"), Control(HistoryAction.SERVER, detail="0")))
    entries = [_entry(display, _how_it_went_for(display, user_id)) for display in displays]
    return _screen(entries or [none], displays, buttons, language)


def of_server(
    displays: Sequence[MatchDisplay], page: int, more: bool, language: Language
) -> Screen:
    say = language.say
    buttons = page_buttons(HistoryAction.SERVER, page, more, language)
    buttons.append(Button(say("My games"), Control(Action.HISTORY, detail="0")))
    entries = [_entry(display, _how_it_went(display)) for display in displays]
    none = say("No game has finished in this server yet.")
    return _screen(entries or [none], displays, buttons, language)


def _screen(
    lines: Sequence[str],
    displays: Sequence[MatchDisplay],
    buttons: Sequence[Button],
    language: Language,
) -> Screen:
    choices = [Choice(games.summary(display), str(display.match.id)) for display in displays]
    menu = Menu(language.say("Replay a game"), Control(Action.REPLAY), choices)
    return Screen(markup.lines(*lines), [*([menu] if choices else []), *button_rows(buttons)])


def _entry(display: MatchDisplay, result: str) -> str:
    assert display.match.ended_at is not None
    day = markup.day(datetime.fromtimestamp(display.match.ended_at, UTC))
    ruling = display.match.ruling
    if ruling and ruling.is_loss_for_both:
        names = display.language.listing(_shortened(display.plain_names))
        result = display.language.labelled(display.language.say("Both lose"), names)
    remark = f" · {display.language.say(_RULINGS[ruling.cause])}" if ruling else ""
    return markup.lines(display.heading(day), f"> {result}{remark}")


def _shortened(names: Sequence[str]) -> list[str]:
    return [markup.safe(name, _LONGEST_NAMES // len(names)) for name in names]


def _how_it_went(display: MatchDisplay) -> str:
    language, outcome, names = (
        display.language,
        display.game.outcome,
        _shortened(display.plain_names),
    )
    assert outcome
    won = [names[seat] for seat in outcome.winners]
    lost = [name for seat, name in enumerate(names) if seat not in outcome.winners]
    if won and lost:
        return language.say(
            "{winners} beat {losers}", winners=language.listing(won), losers=language.listing(lost)
        )
    told = later("Drawn: {names}") if won else later("No result: {names}")
    return language.say(told, names=language.listing(names))


def _how_it_went_for(display: MatchDisplay, user_id: int) -> str:
    match, language, outcome = display.match, display.language, display.game.outcome
    seat = match.seat_of(user_id)
    assert outcome and seat is not None
    others = [name for other, name in enumerate(display.plain_names) if other != seat]
    result = _result(outcome.places, seat, language.listing(_shortened(others)), language)
    if change := match.rating_changes.get(match.players[seat]):
        result += f" · {ratings.changed(change)}"
    return result


def _result(places: Sequence[int] | None, seat: int, names: str, language: Language) -> str:
    if places is None:
        return language.say("No result against {names}", names=names)
    if places[seat] and len(places) > 2:
        return language.say("Place {place} against {names}", place=places[seat] + 1, names=names)
    return language.say(_VERDICTS[verdict(places, seat)], names=names)
