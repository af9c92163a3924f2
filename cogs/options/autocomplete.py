"""Suggestions for an option, in the form that discord.py wants."""

from collections.abc import Awaitable, Callable, Coroutine, Iterable
from itertools import islice
from typing import Any

import discord
from discord.app_commands import Choice

from bot.rules.refusals import Refusal
from bot.store.errors import StorageError
from cogs.framework.context import Context
from cogs.screens.screen import MENU_CHOICES

LONGEST_LABEL = 100

Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]


def autocomplete(
    suggest: Callable[[Context, str], Awaitable[Iterable[tuple[str, str]]]],
) -> Autocomplete:
    """`suggest` takes what has been typed, and gives (label, value) pairs."""

    async def complete(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        try:
            found = await suggest(Context.of(interaction), typed)
        except (Refusal, StorageError):
            return []
        return [Choice(name=label, value=value) for label, value in islice(found, MENU_CHOICES)]

    return complete
