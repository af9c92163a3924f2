"""What a member can do both by a command and by a control."""

from dataclasses import replace

import discord

from bot.matches.refusals import Denied
from bot.store.tournament_rows import Pairing, Phase, Result
from bot.text.language import later
from bot.tournaments import access, entries, results, rounds
from bot.tournaments.tournament import Tournament
from cogs.framework.context import Context
from cogs.tournaments.messages import display_of
from cogs.tournaments.screens import private
from cogs.tournaments.screens.display import TournamentDisplay


def member_of(ctx: Context) -> access.Member:
    user, permissions = ctx.interaction.user, ctx.interaction.permissions
    if not isinstance(user, discord.Member):
        raise Denied(later("That works only in a server."))
    manages_events = permissions.manage_events or permissions.manage_guild
    return access.Member(user.id, manages_events, user.is_timed_out())


def check_organiser(ctx: Context, tournament: Tournament | None = None) -> None:
    access.check_organiser(member_of(ctx), tournament)


async def display(ctx: Context, tournament: Tournament) -> TournamentDisplay:
    shown = await display_of(ctx.services, tournament, ctx.language)
    return replace(shown, theme=ctx.settings.theme_or(shown.theme))


async def acknowledge(ctx: Context, tournament: Tournament, words: str) -> None:
    await ctx.reply_or_edit(f"{TournamentDisplay(tournament, ctx.language).title} · {words}")


async def ask_withdraw(ctx: Context, tournament: Tournament) -> None:
    """Before the start there is nothing to lose, and so nothing to ask."""
    entries.active_entrant(tournament, ctx.user_id)
    if tournament.phase is Phase.SIGN_UP:
        await withdraw(ctx, tournament)
    else:
        await ctx.reply(private.ask_withdraw(await display(ctx, tournament)))


async def withdraw(ctx: Context, tournament: Tournament) -> None:
    await ctx.services.tournaments.change(tournament.id, entries.withdraw, ctx.user_id)
    await acknowledge(ctx, tournament, ctx.language.say("You have withdrawn."))


async def ask_ruling(
    ctx: Context, tournament: Tournament, pairing: Pairing, result: Result
) -> None:
    """A ruling that would be refused is refused before the question."""
    ruling = pairing.number, result, ctx.person
    await ctx.services.tournaments.check(tournament.id, results.rule, *ruling)
    await ctx.reply(private.ask_ruling(await display(ctx, tournament), pairing, result))


async def ask_cancel(ctx: Context, tournament: Tournament) -> None:
    check_organiser(ctx, tournament)
    entries.check_open(tournament)
    if tournament.active or tournament.pairings:
        await ctx.reply(private.ask_cancel(await display(ctx, tournament)))
    else:
        await cancel(ctx, tournament)


async def cancel(ctx: Context, tournament: Tournament) -> None:
    check_organiser(ctx, tournament)
    await ctx.services.tournaments.change(tournament.id, rounds.cancel, ctx.person)
    await acknowledge(ctx, tournament, ctx.language.say("It was cancelled."))
