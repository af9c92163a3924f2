"""Where a new game would be played, if it may be."""

from collections.abc import Callable

import discord

from bot.matches.refusals import Denied
from bot.members.preferences import ServerSettings
from bot.pairing.admission import Venue
from bot.play.links import EditorLink
from bot.play.snapshot import Snapshot
from bot.store.rows import NO_SERVER
from bot.text.language import Language, later
from cogs.framework.context import Context
from cogs.framework.services import Services
from cogs.screens.obstacles import ADVICE, Obstacle
from cogs.transport import failures
from cogs.transport.asking import SECONDS_TO_ASK, within

INVITE_PERMISSIONS = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "read_message_history": later("Read Message History"),
    "create_public_threads": later("Create Public Threads"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "embed_links": later("Embed Links"),
    "attach_files": later("Attach Files"),
}


def invite_link(client: discord.Client) -> str:
    permissions = discord.Permissions(**dict.fromkeys(INVITE_PERMISSIONS, True))
    return discord.utils.oauth_url(client.application_id or 0, permissions=permissions)


async def venue_here(ctx: Context) -> Venue:
    interaction = ctx.interaction
    if ctx.in_dm:
        return dm_venue(ctx)
    if interaction.client.get_guild(ctx.guild_id) is None:
        raise Denied(
            later(
                "This server has my commands, but I am not a member of it, so I can't post. "
                "Someone with Manage Server can [invite me]({link})."
            ),
            link=f"<{invite_link(interaction.client)}>",
        )
    _check_channel(ctx.server, interaction.channel, interaction.app_permissions, ctx.language)
    if failures.is_private_thread(interaction.channel):
        await _check_membership(interaction)
    locale = interaction.guild_locale or discord.Locale.american_english
    return Venue(ctx.guild_id, interaction.channel_id or 0, locale.value)


def dm_venue(ctx: Context) -> Venue:
    return _by_dm(ctx.services, ctx.interaction.locale.value)


async def venue_after(ctx: Context, match: Snapshot) -> Venue:
    """For a rematch."""
    if match.by_dm:
        return dm_venue(ctx)
    channel = await _where_it_began(ctx.interaction.client, ctx.services, match)
    if channel and channel.id != ctx.interaction.channel_id:
        server = await ctx.services.preferences.server(match.guild_id)
        _check_channel(server, channel, channel.permissions_for(channel.guild.me), ctx.language)
        return Venue(match.guild_id, channel.id, match.locale)
    if ctx.in_dm:
        raise Denied(ADVICE[Obstacle.GONE])
    return await venue_here(ctx)


async def venue_from_the_page(
    client: discord.Client, services: Services, match: Snapshot, language: Language
) -> Venue:
    """For a rematch that is asked for on the web board."""
    if match.by_dm:
        return _by_dm(services, match.locale)
    if not (channel := await _where_it_began(client, services, match)):
        raise Denied(later("I can't reach that game's channel. Ask for the rematch in Discord."))
    return await _for_a_page(services, channel, match.locale, language)


async def venue_from_the_editor(
    client: discord.Client, services: Services, link: EditorLink, language: Language
) -> Venue:
    """Where the link was asked for."""
    if link.guild_id == NO_SERVER:
        return _by_dm(services, link.locale)
    channel = client.get_channel(link.channel_id)
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise Denied(
            later("I can't reach the channel where you asked for this link. Ask in another.")
        )
    return await _for_a_page(services, channel, link.locale, language)


async def _for_a_page(
    services: Services,
    channel: discord.abc.GuildChannel | discord.Thread,
    locale: str,
    language: Language,
) -> Venue:
    """A refusal names channels in plain text."""
    guild = channel.guild

    def name(channel_id: int) -> str:
        return f"#{guild.get_channel(channel_id) or channel_id}"

    server = await services.preferences.server(guild.id)
    _check_channel(server, channel, channel.permissions_for(guild.me), language, name)
    return Venue(guild.id, channel.id, locale)


def _by_dm(services: Services, locale: str) -> Venue:
    if not services.games_by_dm:
        raise Denied(later("Games by DM are turned off, so that works only in a server."))
    return Venue(NO_SERVER, 0, locale)


async def _where_it_began(
    client: discord.Client, services: Services, match: Snapshot
) -> discord.abc.GuildChannel | discord.Thread | None:
    """Not the game's own thread, so that its rematch gets another."""
    row = await services.delivery.card(match) or await services.delivery.location(match)
    channel = client.get_channel(row.channel_id or 0)
    return channel if isinstance(channel, discord.abc.GuildChannel | discord.Thread) else None


def _check_channel(
    server: ServerSettings,
    channel: object,
    permissions: discord.Permissions,
    language: Language,
    name: Callable[[int], str] = "<#{}>".format,
) -> None:
    ids = {getattr(channel, "id", None), getattr(channel, "parent_id", None)}
    if server.channels and not ids & set(server.channels):
        listed = language.listing(map(name, server.channels))
        raise Denied(later("This server keeps its games in {channels}."), channels=listed)
    obstacles = failures.obstacles_under(permissions, channel)
    if Obstacle.NO_CONNECTING in obstacles:
        raise Denied(ADVICE[Obstacle.NO_CONNECTING])
    if any(obstacle.stops_sending for obstacle in obstacles):
        raise Denied(
            later(
                "I can't post in this channel. A moderator can give me View Channel and "
                "Send Messages here (Send Messages in Threads, for a thread)."
            )
        )


async def _check_membership(interaction: discord.Interaction) -> None:
    """A private thread is shut to a non-member, whatever the permissions say."""
    try:
        await within(SECONDS_TO_ASK, interaction.client.fetch_channel(interaction.channel_id or 0))
    except discord.Forbidden:
        raise Denied(ADVICE[Obstacle.NOT_IN_THREAD]) from None
    except failures.REQUEST_FAILED:
        pass
