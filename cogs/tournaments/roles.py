"""The winner's role: who may offer one, and the giving of it."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.matches.refusals import Denied
from bot.store.tournament_rows import Announcement
from bot.text.language import later
from bot.tournaments import news
from bot.tournaments.tournament import Tournament
from cogs.tournaments.screens.display import TournamentDisplay
from cogs.transport import failures


def check(role: discord.Role, organiser: discord.Member) -> None:
    """Through the bot, nobody may give a role that they could not give by hand."""
    if role.is_default() or role.managed:
        raise Denied(later("Discord lets nobody give that role."))
    if not _may_give(organiser, role):
        raise Denied(
            later(
                "You can offer only a role that you could give: one below yours, with Manage Roles."
            )
        )
    if not _may_give(role.guild.me, role):
        raise Denied(
            later(
                "To give that role I need Manage Roles, and a role of my own above it. "
                "Arrange that, or leave `role` out."
            )
        )


async def award(client: discord.Client, display: TournamentDisplay, podium: Announcement) -> str:
    """Gives the role to the winners, takes it from any former ones, and says how that went."""
    tournament, say = display.tournament, display.language.say
    if not tournament.role_id:
        return ""
    moves, role = news.award(tournament, podium), f"<@&{tournament.role_id}>"
    if not (moves.winners or moves.deposed):
        return ""
    if await _move_role(client, tournament, moves):
        return say("The prize is {role}.", role=role) if moves.winners else ""
    if moves.deposed:
        return say("I couldn't move {role}. A moderator can do it by hand.", role=role)
    return say("I couldn't give {role}. A moderator can do it by hand.", role=role)


async def _move_role(client: discord.Client, tournament: Tournament, moves: news.Award) -> bool:
    """Returns whether it worked. The giver must still have the right to give the role."""
    guild = client.get_guild(tournament.guild_id)
    role = guild.get_role(tournament.role_id or 0) if guild else None
    if not role or not moves.giver_id:
        return False
    try:
        check(role, await role.guild.fetch_member(moves.giver_id))
        for member in await _members(role.guild, tournament, moves.deposed):
            await member.remove_roles(role, reason=tournament.name)
        present = await _members(role.guild, tournament, moves.winners)
        for member in present:
            await member.add_roles(role, reason=tournament.name)
    except Denied:
        return False
    except discord.HTTPException as error:
        if failures.is_transient(error):
            raise
        return False
    return len(present) == len(moves.winners)


def _may_give(member: discord.Member, role: discord.Role) -> bool:
    is_owner = member.id == role.guild.owner_id
    return is_owner or (member.guild_permissions.manage_roles and role < member.top_role)


async def _members(
    guild: discord.Guild, tournament: Tournament, entrants: Iterable[int]
) -> list[discord.Member]:
    members = []
    for user_id in filter(None, (tournament.entrants[number].user_id for number in entrants)):
        with suppress(discord.NotFound):
            members.append(await guild.fetch_member(user_id))
    return members
