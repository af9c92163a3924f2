"""The only place that wires the bot together."""

import asyncio
import logging
from random import Random, SystemRandom

import discord
from discord.ext import commands

from bot.matches.admission import Admission, Limits
from bot.matches.computer import Computer
from bot.matches.preferences import Preferences
from bot.matches.reviews import Reviews
from bot.matches.searches import Searches
from bot.matches.service import Matches
from bot.matches.tasks import Tasks
from bot.settings import Settings, load_settings
from bot.store import Store
from cogs.commands import (
    domino,
    help,
    jinme,
    lessons,
    lobbies,
    moderation,
    overview,
    puzzles,
    replays,
    reviews,
    rules,
    settings,
    standings,
    turns,
)
from cogs.commands.animations import Animations
from cogs.commands.gateway import Gateway
from cogs.commands.routing import Router
from cogs.commands.services import Services
from cogs.commands.translator import Translator
from cogs.delivery.dispatch import Delivery
from cogs.delivery.post import Post
from cogs.delivery.rate_limits import sweep_rarely

__all__ = ["create_bot"]

_MODULES = (
    jinme,
    domino,
    lobbies,
    turns,
    overview,
    replays,
    reviews,
    standings,
    settings,
    moderation,
    help,
    rules,
    lessons,
    puzzles,
)
_SECONDS_FOR_CLICKS = 3
# At DEBUG these print whole requests, events and rows: tokens, and hidden tiles.
_INDISCREET_LOGGERS = ("aiosqlite", "discord.http", "discord.gateway", "discord.webhook.async_")


def create_bot() -> discord.Client:
    """A fresh client, configured from the environment, that needs no token until it logs in."""
    return _Bot(load_settings(), SystemRandom())


class _Bot(commands.AutoShardedBot):
    def __init__(self, config: Settings, random: Random) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages only to count them and to see deletions; their content is never read.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=discord.app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        sweep_rarely(self)
        for name in _INDISCREET_LOGGERS:
            logging.getLogger(name).setLevel(logging.INFO)
        self._changes = Tasks()
        self._is_open = False
        store = Store(config.database)
        # Looked up on each call, since a simulator may replace the function.
        matches = Matches(store, lambda: discord.utils.utcnow(), random, self._changes)
        preferences = Preferences(store)
        searches = Searches(config.search_workers, config.search_seconds)
        limits = Limits(
            config.games_per_member, config.games_per_server, config.new_games_per_minute
        )
        self.services = Services(
            store=store,
            matches=matches,
            admission=Admission(matches, preferences, limits),
            preferences=preferences,
            searches=searches,
            computer=Computer(matches, searches, random),
            reviews=Reviews(store, searches),
            animations=Animations(searches),
            delivery=Delivery(Post(self, matches, preferences)),
            exchanges=Tasks(),
        )
        matches.listeners += [self.services.delivery.changed, self.services.computer.changed]

    async def open_database(self) -> None:
        if not self._is_open:
            await self.services.store.database.open()
            await self.services.matches.time.open()
            self._is_open = True

    async def setup_hook(self) -> None:
        await self.open_database()
        router = Router(self.services, _MODULES)
        await self.add_cog(router)
        await self.add_cog(Gateway(self.services))
        for group in router.groups.values():
            self.tree.add_command(group)
        await self.tree.set_translator(Translator())
        await self.tree.sync()
        await self.services.delivery.resume()
        await self.services.computer.resume()

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands."""

    async def close(self) -> None:
        """Finishes what is in flight. Whatever has to be cut short is taken up after a restart."""
        if self._is_open:
            self._is_open, app = False, self.services
            await app.matches.time.close()
            await app.computer.close()
            await app.exchanges.close(_SECONDS_FOR_CLICKS)
            app.searches.close()
            await app.delivery.close()
            await self._changes.finish(_SECONDS_FOR_CLICKS)
            await app.store.database.close()
        # discord.py fails to close a sharded client that never started.
        if isinstance(self.loop, asyncio.AbstractEventLoop):
            await super().close()
