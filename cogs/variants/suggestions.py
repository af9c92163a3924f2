"""Suggestions for a new variant's `board` and `twist`, which have too many values for choices."""

import re
from contextlib import suppress
from functools import cache
from itertools import combinations

from bot.rules.jinme import BOARD_NAMES, JINME
from bot.rules.jinme.twists import TWISTS
from bot.rules.protocol import Options, OptionValue
from bot.rules.refusals import Refusal
from bot.rules.typed import plain, squeeze
from bot.text import markup, terms
from bot.text.language import Language
from cogs.framework.context import Context
from cogs.options.autocomplete import LONGEST_LABEL, Autocomplete, autocomplete

_WORD = re.compile(r"\d+|[^\W\d]+")


def suggesting(key: str) -> Autocomplete:
    async def suggest(ctx: Context, typed: str) -> list[tuple[str, str]]:
        fitting = (value for value in _values()[key] if _fits(typed, key, value, ctx.language))
        return [(_label(key, value, ctx.language), value) for value in fitting]

    return autocomplete(suggest)


def rules_meant(chosen: Options, language: Language) -> Options:
    """A client may send a suggestion's label in place of its value."""

    def meant(key: str, typed: OptionValue) -> OptionValue:
        for value in _values().get(key, ()):
            if typed == _label(key, value, language) or squeeze(str(typed)) == value:
                return value
        return typed

    return {key: meant(key, typed) for key, typed in chosen.items()}


def _fits(typed: str, key: str, value: str, language: Language) -> bool:
    """Each word begins one of the value's, or of its name's. Japanese has no spaces to go by."""
    known = plain(f"{value} {terms.term(key, value, language).name}")
    return all(
        any(other.startswith(word) for other in _WORD.findall(known))
        if word.isascii()
        else word in known
        for word in _WORD.findall(plain(typed))
    )


def _label(key: str, value: str, language: Language) -> str:
    name, summary, _ = terms.term(key, value, language)
    words = language.labelled(name, summary) if summary else name
    return markup.shorten(f"{value} · {words}", LONGEST_LABEL)


@cache
def _values() -> dict[str, tuple[str, ...]]:
    """With every combination of twists that can be played, the simplest first."""
    twists: dict[str, None] = {}
    for size in range(1, len(TWISTS)):
        for names in combinations(TWISTS, size):
            with suppress(Refusal):
                twists[str(JINME.complete({"twist": "+".join(names)})["twist"])] = None
    return {"board": tuple(BOARD_NAMES), "twist": tuple(twists)}
