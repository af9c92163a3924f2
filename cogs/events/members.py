"""Hears which servers the bot is in, and which members are back in one."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.store.errors import StorageError
from cogs.framework.services import Services

listener = commands.Cog.listener


class Members(commands.Cog):
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services

    async def cog_load(self) -> None:
        await self._services.membership.open()

    async def cog_unload(self) -> None:
        self._services.retention.close()

    @listener()
    async def on_ready(self) -> None:
        if self._begins():
            self._services.privacy.finish_erasures()
            with suppress(StorageError):  # the next start does it
                await self._services.seeks.drop_expired()
                await self._services.links.drop_expired()
                await self._take_stock()

    @listener()
    async def on_shard_ready(self, shard: int) -> None:
        """A shard that could not resume its session has missed events."""
        if self._client.is_ready() and self._begins():
            await self._take_stock()

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if self._begins():
            self._services.retention.note(left=[guild.id])

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self._begins():
            self._services.retention.note(joined=[guild.id])

    @listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id and self._begins():
            await self._services.membership.seen(interaction.guild_id, interaction.user.id)

    async def _take_stock(self) -> None:
        await self._services.retention.take_stock({guild.id for guild in self._client.guilds})

    def _begins(self) -> bool:
        """Whether there is still time for work, which shutdown then waits for."""
        if not self._services.interactions.closed:
            self._services.interactions.include_current_task()
        return not self._services.interactions.closed
