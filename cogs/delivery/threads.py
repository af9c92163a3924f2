"""A thread for each game, where the bot may make one."""

import discord

from cogs.transport import failures


def thread_parent(client: discord.Client, channel_id: int | None) -> discord.TextChannel | None:
    channel = client.get_channel(channel_id or 0)
    if not isinstance(channel, discord.TextChannel):
        return None
    allowed = channel.permissions_for(channel.guild.me)
    return channel if allowed.create_public_threads and allowed.send_messages_in_threads else None


async def open_thread(starter: discord.PartialMessage, name: str) -> int | None:
    """The thread's id, or None if the game must stay in the channel."""
    try:
        return (await starter.create_thread(name=name, auto_archive_duration=4320)).id
    except discord.HTTPException as error:
        if failures.is_transient(error):
            raise
        # A thread shares its id with the message that it hangs from.
        return starter.id if error.code == failures.THREAD_EXISTS else None
