"""Puts the command picker into each member's language."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.rules.protocol import OptionValue
from bot.text import terms
from bot.text.language import Language, language_for, later

# Shown in place of the options' names. Commands keep their names in every language.
_OPTION_NAMES = (
    *(later("opponent"), later("colour"), later("pace"), later("board"), later("symmetry")),
    *(later("scoring"), later("twist"), later("ties"), later("swap"), later("level")),
    *(later("move"), later("game"), later("mode"), later("limit"), later("player")),
    *(later("komi"), later("range"), later("public"), later("everyone")),
    *(later("variant"), later("specials"), later("holes"), later("black"), later("white")),
)


def term_choices(key: str, values: Iterable[OptionValue]) -> list[app_commands.Choice[str]]:
    """An option's choices, as `bot.text.terms` words them."""
    return worded_choices({str(value): partial(terms.picker_line, key, value) for value in values})


def worded_choices(
    wordings: Mapping[str, Callable[[Language], str]],
) -> list[app_commands.Choice[str]]:
    """Choices whose names are put together afresh in each language."""
    return [
        app_commands.Choice(
            name=app_commands.locale_str(wording(language_for()), wording=wording), value=value
        )
        for value, wording in wordings.items()
    ]


class Translator(app_commands.Translator):
    """Descriptions and option names are in the catalogue, so mark them with `later`."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in (Location.group_name, Location.command_name):
            return None
        language, wording = language_for(locale.value), string.extras.get("wording")
        words: str = wording(language) if wording else language.say(string.message)
        return None if words == string.message else words
