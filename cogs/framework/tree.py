"""What happens around every command and click: draining, deferring, language and errors."""

from collections.abc import Awaitable, Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands

from cogs.framework.context import Context
from cogs.framework.errors import handle_error
from cogs.framework.services import Services

Cog = TypeVar("Cog")
Options = ParamSpec("Options")

PUBLIC = {"public": True}
"""The `extras` of a command that may be answered by a game's message, and so is not deferred."""


async def begin(ctx: Context, *, answering: bool | None) -> bool:
    """Whether the handler may run. With `answering` None, nothing is acknowledged."""
    if ctx.services.interactions.closed:
        return False
    ctx.services.interactions.include_current_task()
    try:
        if answering is not None:
            await ctx.acknowledge(answering=answering)
        await ctx.load_settings()
    except Exception as error:
        if ctx.interaction.type is not discord.InteractionType.autocomplete:
            await handle_error(ctx, error)
        return False
    return True


class Tree(app_commands.CommandTree[discord.Client]):
    services: Services

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        is_public = interaction.command and interaction.command.extras.get("public")
        defers = not is_public and interaction.type is not discord.InteractionType.autocomplete
        return await begin(Context(self.services, interaction), answering=defers or None)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """For what fails outside a command's body, such as a check."""
        await handle_error(Context.of(interaction), error)


def with_context(
    method: Callable[Concatenate[Cog, Context, Options], Awaitable[None]],
) -> Callable[Concatenate[Cog, discord.Interaction, Options], Coroutine[Any, Any, None]]:
    """Hands a command its Context. A refusal is an answer, so it never counts as an error."""

    @wraps(method)
    async def callback(
        cog: Cog, interaction: discord.Interaction, /, *args: Options.args, **kwargs: Options.kwargs
    ) -> None:
        ctx = Context.of(interaction)
        try:
            await method(cog, ctx, *args, **kwargs)
        except Exception as error:
            await handle_error(ctx, error)

    return callback
