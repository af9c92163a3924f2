"""What Discord tells us unasked: lost connections, deleted messages and changed channels."""

import logging

import discord
from discord.ext import commands

from bot.matches.clocks.timekeeper import STARTING
from cogs.framework.services import Services
from cogs.screens.obstacles import Obstacle

log = logging.getLogger(__name__)
listener = commands.Cog.listener


class Events(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._delivery = services.delivery
        self._interactions = services.interactions
        self._puzzle_posts = services.puzzle_posts
        self._studies = services.studies
        self._time = services.matches.time
        self._has_started = False

    @listener()
    async def on_ready(self) -> None:
        self._time.resume(STARTING)
        self._has_started = True
        await self._puzzle_posts.resume()
        await self._studies.resume()
        await self._check_up()

    @listener()
    async def on_shard_ready(self, shard: int) -> None:
        """A shard that could not resume its session has missed events."""
        if self._has_started:
            await self._check_up()

    @listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        if not self._interactions.closed:
            log.warning("shard %d is disconnected; the clocks are stopped", shard)
            self._time.pause(f"shard {shard}")

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def reconnected(self, shard: int) -> None:
        self._time.resume(f"shard {shard}")

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self._delivery.message_posted(message.channel.id, message.id)
        if message.guild and message.guild.me in message.mentions:  # which opens a private thread
            await self._delivery.channel_changed(message.guild.id, message.channel.id)

    @listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self._delivery.channel_changed(thread.guild.id, thread.id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_id)

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._deleted(event.channel_id, message_id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._delivery.channel_changed(channel.guild.id, channel.id, obstacle=Obstacle.GONE)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._delivery.channel_changed(
            event.guild_id, event.thread_id, obstacle=Obstacle.GONE
        )

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._delivery.channel_changed(guild.id, obstacle=Obstacle.GONE)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._delivery.channel_changed(
                event.guild_id, event.thread_id, obstacle=Obstacle.LOCKED
            )
        else:
            await self._delivery.channel_changed(event.guild_id, event.thread_id)

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._delivery.channel_changed(guild.id)

    @listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self._delivery.channel_changed(
                after.guild.id
            )  # the whole server, for the channel's threads

    @listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after in after.guild.me.roles:
            await self._delivery.channel_changed(after.guild.id)

    @listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me and before.roles != after.roles:
            await self._delivery.channel_changed(after.guild.id)

    async def _check_up(self) -> None:
        if not self._interactions.closed:
            await self._delivery.check_up()

    async def _deleted(self, channel_id: int, message_id: int) -> None:
        if not self._interactions.closed:
            await self._delivery.message_deleted(channel_id, message_id)
