"""Lists and texts that take more than one message."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from bot.text.language import Language
from cogs.screens.controls import Control
from cogs.screens.screen import Button, Screen

_PAGE_CHARACTERS = 1800
_MESSAGE_CHARACTERS = 1950  # with room for the line breaks between its parts


def paginate(lines: Sequence[str]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for line in lines:
        if pages[-1] and len("\n".join([*pages[-1], line])) > _PAGE_CHARACTERS:
            pages.append([])
        pages[-1].append(line)
    return pages


def fits_a_message(*parts: str) -> bool:
    return sum(map(len, parts)) < _MESSAGE_CHARACTERS


def in_parts(screen: Screen) -> list[Screen]:
    """The screen as one message or, if it is too long, as several. The last has all but words."""
    if fits_a_message(screen.text, screen.in_words(), screen.prompt):
        return [screen]
    *earlier, last = ["\n".join(page).strip() for page in paginate(screen.text.split("\n"))]
    if not fits_a_message(last, screen.in_words(), screen.prompt):
        earlier, last = [*earlier, last], ""
    return [*map(Screen, earlier), replace(screen, text=last)]


def page_buttons(action: StrEnum, page: int, more: bool, language: Language) -> list[Button]:
    """None for a list of one page."""
    if not page and not more:
        return []
    return [
        Button(language.say("Previous"), Control(action, detail=str(page - 1)), disabled=not page),
        Button(language.say("Next"), Control(action, detail=str(page + 1)), disabled=not more),
    ]
