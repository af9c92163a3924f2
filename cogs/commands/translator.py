"""Puts the command picker into each member's language."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.text.language import Language, language_for, later

# Shown in place of the options' names. Commands keep their names in every language.
_OPTION_NAMES = (
    *(later("opponent"), later("colour"), later("pace"), later("board"), later("symmetry")),
    *(later("scoring"), later("twist"), later("ties"), later("swap"), later("level")),
    *(later("move"), later("game"), later("mode"), later("limit"), later("player")),
)


def localised(words: str | Callable[[Language], str]) -> app_commands.locale_str:
    """A message marked with `later`, or a function that words one."""
    wording = words if callable(words) else lambda language: language.say(words)
    return app_commands.locale_str(wording(language_for()), wording=wording)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_for(locale.value)
        is_option = context.location is app_commands.TranslationContextLocation.parameter_name
        if is_option and string.message in _OPTION_NAMES:
            words = language.say(string.message)
        else:
            words = string.extras.get("wording", lambda _: string.message)(language)
        return None if words == string.message else words
