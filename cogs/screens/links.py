"""Links within Discord."""

from bot.store.rows import NO_SERVER


def link_to(guild_id: int, channel_id: int | None, message_id: int | None = None) -> str:
    """To a server's channel, or to a message in it. A game by DM has no place to link to."""
    if guild_id == NO_SERVER:
        return ""
    path = filter(None, (guild_id, channel_id, message_id))
    return f"https://discord.com/channels/{'/'.join(map(str, path))}"
