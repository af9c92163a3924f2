"""Declares commands and clicks, and connects a module's declarations to the bot."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial, wraps
from types import ModuleType
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.rules.protocol import OptionValue
from bot.rules.refusals import Refusal
from bot.store.errors import StorageError
from bot.text import terms
from bot.text.language import later
from cogs.commands.exchange import Exchange
from cogs.commands.guard import guarded
from cogs.commands.services import Services
from cogs.commands.translator import localised
from cogs.screens.controls import Action, Control
from cogs.screens.screen import MENU_CHOICES

Handler = Callable[..., Awaitable[None]]
Completer = Callable[[Exchange, str], Awaitable[Iterable[tuple[str, str]]]]
"""Takes what has been typed, and gives (label, value) pairs."""

_GROUPS = {
    "jinme": later("Jinmetori: every territory must be symmetric"),
    "domino": later("Four Set on the Fence, and other domino games"),
    "games": later("Your games, help and settings"),
}


@dataclass(frozen=True)
class Option:
    """A command's option. With `values`, `bot.text.terms` names each under the option's name."""

    description: str
    values: Iterable[OptionValue] = ()
    complete: Completer | None = None


@dataclass(frozen=True)
class Slash:
    path: str
    description: str
    handle: Handler
    options: Mapping[str, Option] = field(default_factory=dict)
    public: bool = False  # its answer may be the game's message, so it is not deferred in private


@dataclass(frozen=True)
class Click:
    action: Action
    handle: Handler
    answers: bool  # always with a new private message


def slash(
    path: str, description: str, /, *, public: bool = False, **options: Option
) -> Callable[[Handler], Slash]:
    """Declares `/group name`. The handler takes an Exchange, then the options."""
    return lambda handle: Slash(path, description, handle, options, public)


def click(action: Action, *, answers: bool = False) -> Callable[[Handler], Click]:
    """Declares what a button or a menu does. The handler takes an Exchange."""
    return lambda handle: Click(action, handle, answers)


class Router(commands.Cog):
    """Clicks are routed by `custom_id` alone, so old messages work after any restart."""

    def __init__(self, app: Services, modules: Iterable[ModuleType]) -> None:
        self._app = app
        declared = [value for module in modules for value in vars(module).values()]
        self._clicks = {value.action: value for value in declared if isinstance(value, Click)}
        self.groups = {
            name: app_commands.Group(name=name, description=localised(description))
            for name, description in _GROUPS.items()
        }
        for value in declared:
            if isinstance(value, Slash):
                self.groups[value.path.split()[0]].add_command(self._command(value))

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        control = Control.parse(cast(dict[str, Any], interaction.data)["custom_id"])
        known = self._clicks.get(control.action) if control else None
        exchange = Exchange(self._app, interaction, control)
        handle = partial(known.handle if known else _unknown_control, exchange)
        await self._run(exchange, handle, answering=bool(known and known.answers))

    async def _run(
        self, exchange: Exchange, handle: Callable[[], Awaitable[None]], answering: bool | None
    ) -> None:
        async def run() -> None:
            if answering is not None:
                await exchange.acknowledge(answering=answering)
            await guarded(exchange, handle)

        if not self._app.exchanges.closed:
            await self._app.exchanges.shielded(run())

    def _command(self, declared: Slash) -> app_commands.Command[Any, ..., None]:
        @wraps(declared.handle)  # discord.py reads the options from its signature
        async def callback(interaction: discord.Interaction, /, **options: object) -> None:
            exchange = Exchange(self._app, interaction)
            handle = partial(declared.handle, exchange, **options)
            await self._run(exchange, handle, answering=None if declared.public else True)

        for name, option in declared.options.items():
            app_commands.describe(**{name: localised(option.description)})(callback)
            if choices := [_choice(name, value) for value in option.values]:
                app_commands.choices(**{name: choices})(callback)
            if option.complete:
                app_commands.autocomplete(**{name: self._completer(option.complete)})(callback)
        return app_commands.Command(
            name=declared.path.split()[1],
            description=localised(declared.description),
            callback=callback,
        )

    def _completer(self, complete: Completer) -> Any:
        async def completer(
            interaction: discord.Interaction, typed: str
        ) -> list[app_commands.Choice[str]]:
            exchange = Exchange(self._app, interaction)
            try:
                await exchange.load_settings()
                found = list(await complete(exchange, typed))[:MENU_CHOICES]
            except (Refusal, StorageError):
                return []
            return [app_commands.Choice(name=label, value=value) for label, value in found]

        return completer


def _choice(key: str, value: OptionValue) -> app_commands.Choice[str]:
    name = localised(partial(terms.picker_line, key, value))
    return app_commands.Choice(name=name, value=str(value))


async def _unknown_control(exchange: Exchange) -> None:
    say = exchange.language.say
    await exchange.tell(say("I don't know that control. `/games list` shows your games."))
