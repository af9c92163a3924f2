"""A member's open games."""

import math
from collections.abc import Sequence

from bot.text import markup
from bot.text.language import Language, later
from cogs.screens import status
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.paging import page_buttons, paginate
from cogs.screens.screen import Screen, button_rows


def open_games(
    displays: Sequence[MatchDisplay], user_id: int, page: int, language: Language
) -> Screen:
    if not displays:
        return Screen(
            language.say("You have no open games. Try `/jinme challenge` or `/domino start`.")
        )

    def urgency(display: MatchDisplay) -> tuple[bool, float]:
        due = display.deadline.timestamp() if display.deadline else math.inf
        return not display.match.waits_for(user_id), due

    pages = paginate([_entry(display, user_id) for display in sorted(displays, key=urgency)])
    page = max(0, min(page, len(pages) - 1))
    buttons = page_buttons(Action.LIST, page, page + 1 < len(pages), language)
    return Screen(markup.lines(*pages[page]), button_rows(buttons))


def _entry(display: MatchDisplay, user_id: int) -> str:
    match, language = display.match, display.language
    if match.game:
        state = language.sentences(
            status.turn(display, match.seat_of(user_id)), status.takeback(display)
        )
    else:
        is_invited = match.waits_for(user_id)
        waiting = language.say(
            later("You are invited.") if is_invited else later("Waiting for players.")
        )
        when = markup.relative(display.deadline) if display.deadline else ""
        state = language.sentences(waiting, language.say("Expires {when}.", when=when))
    heading = display.heading(language.listing(display.names), status.link(display))
    return markup.lines(heading, f"> {state}", status.trouble(display))
