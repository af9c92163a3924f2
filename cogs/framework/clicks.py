"""Routes clicks to cogs by `custom_id` alone, so that old messages work after any restart."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, cast

import discord
from discord.ext import commands

from cogs.framework.context import Context
from cogs.framework.errors import handle_error
from cogs.framework.services import Services
from cogs.framework.tree import begin
from cogs.screens.controls import Action, Control

Method = Callable[[Any, Context], Awaitable[None]]


@dataclass(frozen=True)
class ClickHandler:
    action: StrEnum
    method: Method
    answers: bool  # always with a new private message


def on_click(action: StrEnum, *, answers: bool = False) -> Callable[[Method], ClickHandler]:
    """Makes a cog's method the handler of the buttons and menus with this action."""
    return lambda method: ClickHandler(action, method, answers)


class Clicks(commands.Cog):
    def __init__(self, services: Services, cogs: Iterable[commands.Cog]) -> None:
        self._services = services
        self._handlers: dict[str, tuple[commands.Cog, ClickHandler]] = {}
        for cog in cogs:
            # Class by class, so that two mixins' methods of one name hide nothing.
            members = (member for base in type(cog).__mro__ for member in vars(base).values())
            for handler in (member for member in members if isinstance(member, ClickHandler)):
                if handler.action in self._handlers:
                    raise TypeError(f"the click {handler.action} has two handlers")
                self._handlers[handler.action] = cog, handler
        enums: list[type[StrEnum]] = [Action, *(type(h.action) for _, h in self._handlers.values())]
        if unhandled := {action for enum in enums for action in enum} - set(self._handlers):
            raise TypeError(f"these clicks have no handler: {', '.join(sorted(unhandled))}")

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        control = Control.parse(cast(dict[str, Any], interaction.data)["custom_id"])
        handle: Callable[[Context], Awaitable[None]] = _unknown_control
        answers = False
        if control and control.action in self._handlers:
            cog, handler = self._handlers[control.action]
            handle, answers = partial(handler.method, cog), handler.answers
        ctx = Context(self._services, interaction, control)
        if await begin(ctx, answering=answers):
            try:
                await handle(ctx)
            except Exception as error:
                await handle_error(ctx, error)


async def _unknown_control(ctx: Context) -> None:
    await ctx.reply(ctx.language.say("I don't know that control. `/games list` shows your games."))
