"""What Discord tells us unasked: lost connections, deleted messages and changed channels."""

import logging

import discord
from discord.ext import commands

from bot.matches.timekeeper import STARTING
from bot.store.rows import CHANNEL
from cogs.commands.services import Services
from cogs.delivery.table import Table
from cogs.screens.obstacles import Obstacle

log = logging.getLogger(__name__)
listener = commands.Cog.listener


class Gateway(commands.Cog):
    def __init__(self, app: Services) -> None:
        self._app = app
        self._has_started = False
        self._time = app.matches.time
        self._traffic = app.delivery.post.traffic

    @listener()
    async def on_ready(self) -> None:
        self._time.resume(STARTING)
        self._has_started = True
        await self._check_up()

    @listener()
    async def on_shard_ready(self, shard: int) -> None:
        """A shard that could not resume its session has missed events."""
        if self._has_started:
            await self._check_up()

    @listener()
    async def on_shard_disconnect(self, shard: int) -> None:
        if not self._app.exchanges.closed:
            log.warning("shard %d is disconnected; the clocks are stopped", shard)
            self._time.pause(f"shard {shard}")

    @listener("on_shard_connect")
    @listener("on_shard_resumed")
    async def reconnected(self, shard: int) -> None:
        self._time.resume(f"shard {shard}")

    @listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self._traffic.posted(message.channel.id, message.id)

    @listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._deleted(event.channel_id, event.message_id)

    @listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for message_id in event.message_ids:
            await self._deleted(event.channel_id, message_id)

    @listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._obstruct(Obstacle.GONE, channel.guild.id, channel.id)

    @listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._obstruct(Obstacle.GONE, event.guild_id, event.thread_id)

    @listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._obstruct(Obstacle.GONE, guild.id)

    @listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._obstruct(Obstacle.LOCKED, event.guild_id, event.thread_id)
        else:
            await self._try_again(event.guild_id, event.thread_id)

    @listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._try_again(guild.id)

    @listener()
    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.permissions_for(after.guild.me) != after.permissions_for(after.guild.me):
            await self._try_again(after.guild.id)  # the whole server, for the channel's threads

    @listener()
    async def on_guild_role_update(self, before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions and after in after.guild.me.roles:
            await self._try_again(after.guild.id)

    @listener()
    async def on_member_update(self, before: discord.Member, after: discord.Member) -> None:
        if after == after.guild.me and before.roles != after.roles:
            await self._try_again(after.guild.id)

    async def _check_up(self) -> None:
        if not self._app.exchanges.closed:
            await self._app.delivery.check_up()

    async def _deleted(self, channel_id: int, message_id: int) -> None:
        self._traffic.deleted(channel_id, message_id)
        if self._app.exchanges.closed or not (
            live := await self._app.store.outbox.showing(message_id)
        ):
            return
        game, slot = live
        match = await self._app.matches.get(game)
        courier = await self._app.delivery.courier(match)
        place = courier.table if slot == CHANNEL else courier.direct(slot)
        if place.mailbox.row.message_id == message_id:
            place.sunk = True
            place.refresh()

    async def _obstruct(self, obstacle: Obstacle, guild: int, channel: int | None = None) -> None:
        for table in await self._tables(await self._app.store.outbox.open_in(guild, channel)):
            table.set_obstacles(table.mailbox.obstacles | {obstacle})

    async def _try_again(self, guild: int, channel: int | None = None) -> None:
        games = await self._app.store.outbox.obstructed_in(guild, channel)
        for table in await self._tables(games):
            table.try_again()

    async def _tables(self, games: list[int]) -> list[Table]:
        matches = await self._app.matches.get_all(games)
        return [(await self._app.delivery.courier(match)).table for match in matches]
