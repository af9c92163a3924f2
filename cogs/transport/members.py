"""Asks Discord for one member of a server, which needs no privileged intent."""

from functools import partial

import discord

from bot.members.membership import Presence, Unanswered
from cogs.transport import failures
from cogs.transport.asking import SECONDS_TO_ASK, within
from cogs.transport.rate_limits import RateLimiter

_GONE = (10007, 10013)  # unknown member, unknown user


async def look_up(
    client: discord.Client, limiter: RateLimiter, guild_id: int, user_id: int
) -> Presence | None:
    """When requests are short, moves come first, and what was known before still counts."""
    guild = client.get_guild(guild_id)
    if guild is None or guild.unavailable or limiter.is_crowded:
        raise Unanswered
    try:
        member = await within(SECONDS_TO_ASK, guild.fetch_member(user_id))
    except failures.REQUEST_FAILED as error:
        if isinstance(error, discord.NotFound) and error.code in _GONE:
            return None
        raise Unanswered from None
    return Presence(partial(_can_see, member), member.is_timed_out())


def _can_see(member: discord.Member, channel_id: int) -> bool:
    """Permissions do not tell who is in a private thread, so that counts as unseen."""
    channel = member.guild.get_channel_or_thread(channel_id)
    if channel is None or channel.type is discord.ChannelType.private_thread:
        return False
    return channel.permissions_for(member).view_channel
