"""A member's open games, and a whole server's."""

import math
from collections.abc import Sequence
from enum import StrEnum

from bot.matches.refusals import SetAside
from bot.matches.summaries import Summary
from bot.text import markup, terms
from bot.text.language import Language, later
from cogs.screens import status, summaries
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.paging import page_buttons, paginate
from cogs.screens.screen import Button, Screen, button_rows

_LONGEST_NAME = 20


class OverviewAction(StrEnum):
    """The pages of a server's games. The detail is the number of the game beside the page."""

    OLDER = "list-older"
    NEWER = "list-newer"


def open_games(
    displays: Sequence[MatchDisplay], seeks: Screen, page: int, language: Language
) -> Screen:
    """The seeks end the first page."""
    if not displays:
        none = language.say(
            "You have no open games. Try `/jinme challenge`, `/domino start` or `/games seek`."
        )
        return Screen(markup.lines(none, seeks.text), seeks.rows)

    def urgency(display: MatchDisplay) -> tuple[bool, float]:
        due = display.match.deadline.timestamp() if display.match.deadline else math.inf
        return not _is_waiting(display), due

    entries = [_entry(display) for display in sorted(displays, key=urgency)]
    pages = paginate([seeks.text, *entries])
    pages[0] = [*pages[0][1:], seeks.text]
    page = max(0, min(page, len(pages) - 1))
    buttons = page_buttons(Action.LIST, page, page + 1 < len(pages), language)
    return Screen(
        markup.lines(*pages[page]), [*(() if page else seeks.rows), *button_rows(buttons)]
    )


def _is_waiting(display: MatchDisplay) -> bool:
    return display.match.waits_for(display.match.user_id or 0)


def _entry(display: MatchDisplay) -> str:
    match, language = display.match, display.language
    if match.is_damaged:
        state = ["⚠️ " + SetAside().words(language)]
    elif match.game:
        away = language.say("You are away, so the computer plays for you.")
        state = [
            away if match.is_away(match.number) else "",
            status.turn(display),
            *map(display.request, match.requests),
        ]
    else:
        waiting = language.say(
            later("You are invited.") if _is_waiting(display) else later("Waiting for players.")
        )
        when = markup.relative(display.match.deadline) if display.match.deadline else ""
        state = [language.sentences(waiting, language.say("Expires {when}.", when=when))]
    heading = display.heading(language.listing(display.names), status.link(display))
    return markup.lines(heading, *(f"> {line}" for line in state if line), status.trouble(display))


def of_server(
    games: Sequence[tuple[Summary, MatchDisplay]],
    every: Sequence[int],
    reader: int,
    language: Language,
) -> Screen:
    """As many of the games as fit, newest first. `every` has all the open games' numbers."""
    if not games:
        return Screen(language.say("This server has no open game."))
    fitting = paginate([_server_entry(game, display, reader) for game, display in games])[0]
    numbers = (game.id for game, _ in games)
    page = sorted(zip(numbers, fitting, strict=False), reverse=True)
    first, last = page[0][0], page[-1][0]
    heading = language.count(
        "**{n} open game in this server**", "**{n} open games in this server**", len(every)
    )
    newer = Control(OverviewAction.NEWER, detail=str(first))
    older = Control(OverviewAction.OLDER, detail=str(last))
    buttons = [
        Button(language.say("Previous"), newer, disabled=first == every[0]),
        Button(language.say("Next"), older, disabled=last == every[-1]),
    ]
    text = markup.lines(heading, *(entry for _, entry in page))
    return Screen(text, button_rows(buttons if len(page) < len(every) else ()))


def _server_entry(game: Summary, display: MatchDisplay, reader: int) -> str:
    language = display.language
    names = summaries.names(game, None, language, _LONGEST_NAME)
    pace = terms.term("pace", game.opening.pace, language).name
    state = markup.safe(summaries.state(game, reader, language, _LONGEST_NAME), 40)
    details = (language.listing(map(markup.safe, names)), state, pace)
    return markup.lines(
        display.heading(status.link(display)), "> " + " · ".join(filter(None, details))
    )
