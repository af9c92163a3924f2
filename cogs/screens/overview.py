"""A member's open games."""

import math
from collections.abc import Sequence

from bot.text import markup
from bot.text.language import Language, later
from cogs.screens import status
from cogs.screens.controls import Action
from cogs.screens.paging import page_buttons, paginate
from cogs.screens.screen import Screen, button_rows
from cogs.screens.stage import Stage


def open_games(stages: Sequence[Stage], user_id: int, page: int, language: Language) -> Screen:
    if not stages:
        return Screen(
            language.say("You have no open games. Try `/jinme challenge` or `/domino start`.")
        )

    def urgency(stage: Stage) -> tuple[bool, float]:
        due = stage.deadline.timestamp() if stage.deadline else math.inf
        return not stage.match.waits_for(user_id), due

    pages = paginate([_entry(stage, user_id) for stage in sorted(stages, key=urgency)])
    page = max(0, min(page, len(pages) - 1))
    buttons = page_buttons(Action.LIST, page, page + 1 < len(pages), language)
    return Screen(markup.lines(*pages[page]), button_rows(buttons))


def _entry(stage: Stage, user_id: int) -> str:
    match, language = stage.match, stage.language
    if match.game:
        state = language.sentences(
            status.turn(stage, match.seat_of(user_id)), status.takeback(stage)
        )
    else:
        is_invited = match.waits_for(user_id)
        waiting = language.say(
            later("You are invited.") if is_invited else later("Waiting for players.")
        )
        when = markup.relative(stage.deadline) if stage.deadline else ""
        state = language.sentences(waiting, language.say("Expires {when}.", when=when))
    heading = stage.heading(language.listing(stage.names), status.link(stage))
    return markup.lines(heading, f"> {state}", status.trouble(stage))
