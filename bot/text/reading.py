"""Reads back what the bot has said, in any of its languages."""

import re
from functools import cache

from bot.rules.typed import squeeze
from bot.text.language import Language, language_codes, language_for

_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_EMOJI_STYLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f"))
_FIELD = re.compile(r"\\\{(\w+)\\\}")  # `{name}`, once escaped


def fold(text: str) -> str:
    """As `squeeze`, and with katakana as hiragana, since a keyboard gives either."""
    return squeeze(text).translate(_HIRAGANA | _EMOJI_STYLE)


def languages() -> list[Language]:
    return [language_for(code) for code in language_codes()]


@cache
def wordings(message: str) -> tuple[str, ...]:
    """A message in each language, folded, with its fields still in braces."""
    fields = {name: f"{{{name}}}" for name in re.findall(r"\{(\w+)\}", message)}
    return tuple(fold(language.say(message, **fields)) for language in languages())


def fields_in(folded: str, message: str, field: str) -> dict[str, str] | None:
    """What fills the message's fields, if the text is that message. `field` is their pattern."""
    for wording in wordings(message):
        pattern = _FIELD.sub(lambda name: f"(?P<{name[1]}>{field})", re.escape(wording))
        if found := re.fullmatch(pattern, folded):
            return found.groupdict()
    return None
