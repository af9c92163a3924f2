"""Lists that take more than one message."""

from collections.abc import Sequence
from enum import StrEnum

from bot.text.language import Language
from cogs.screens.controls import Control
from cogs.screens.screen import Button

_PAGE_CHARACTERS = 1800


def paginate(lines: Sequence[str]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    for line in lines:
        if pages[-1] and len("\n".join([*pages[-1], line])) > _PAGE_CHARACTERS:
            pages.append([])
        pages[-1].append(line)
    return pages


def page_buttons(action: StrEnum, page: int, more: bool, language: Language) -> list[Button]:
    """None for a list of one page."""
    if not page and not more:
        return []
    return [
        Button(language.say("Previous"), Control(action, detail=str(page - 1)), disabled=not page),
        Button(language.say("Next"), Control(action, detail=str(page + 1)), disabled=not more),
    ]
