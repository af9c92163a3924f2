"""Finds the tournament and the game that a command means, and completes their options."""

from collections.abc import Iterable

import discord
from discord import app_commands

from bot.matches.refusals import Denied
from bot.store.tournament_rows import Pairing
from bot.text import markup
from bot.text.language import later
from bot.tournaments import lookup
from bot.tournaments.service import UnknownTournament
from bot.tournaments.tournament import Tournament
from cogs.framework.context import Context
from cogs.options.autocomplete import autocomplete
from cogs.options.game_option import Decorated
from cogs.tournaments.screens import words
from cogs.tournaments.screens.display import TournamentDisplay, score


def tournament_option(command: Decorated) -> Decorated:
    description = later("Which tournament. Leave it out for this channel's latest")
    app_commands.describe(tournament=description)(command)
    return app_commands.autocomplete(tournament=autocomplete(_suggest_tournaments))(command)


def game_option(command: Decorated) -> Decorated:
    app_commands.describe(game=later("Which game: type a player's name"))(command)
    return app_commands.autocomplete(game=autocomplete(_suggest_games))(command)


async def by_id(ctx: Context, id: int) -> Tournament:
    tournament = await ctx.services.tournaments.get(id)
    if tournament.guild_id != ctx.guild_id:
        raise UnknownTournament
    return tournament


async def tournament(ctx: Context, typed: str | None, *, open_first: bool = False) -> Tournament:
    """The one that was typed; or else the one whose game has this thread; or else the channel's."""
    if not typed and (played_here := await _played_here(ctx)):
        return await by_id(ctx, played_here[0])
    known = await ctx.services.tournaments.in_server(ctx.guild_id)
    found = lookup.tournaments_named(known, typed) if typed else _in_this_channel(ctx, known)
    latest = max(found, key=lambda candidate: (open_first and candidate.is_open, candidate.id))
    return await by_id(ctx, latest.id)


async def game(ctx: Context, typed: str, named: str | None) -> tuple[Tournament, Pairing]:
    """Finds a game by its number, which also tells the tournament, or by its players."""
    number = None if named else lookup.number_in(typed)
    id = number and await ctx.services.tournaments.store.of_match(number)
    chosen = await (by_id(ctx, id) if id else tournament(ctx, named))
    id_here, pairing_here = await _played_here(ctx) or (None, None)
    return chosen, lookup.game(chosen, typed, pairing_here if id_here == chosen.id else None)


async def _played_here(ctx: Context) -> tuple[int, int] | None:
    """The tournament and the pairing whose game has this thread."""
    return await ctx.services.tournaments.store.played_in_thread(ctx.interaction.channel_id or 0)


def _in_this_channel(ctx: Context, known: list[Tournament]) -> list[Tournament]:
    """In a channel that has had none, the server's only one will do."""
    if not known:
        raise Denied(words.NONE_YET)
    channel = ctx.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    for channel_id in (ctx.interaction.channel_id, parent_id):
        if found := [candidate for candidate in known if candidate.channel_id == channel_id]:
            return found
    found = [candidate for candidate in known if candidate.is_open] or known
    if len(found) > 1:
        raise Denied(later("This channel has no tournament. Choose one with `tournament`."))
    return found


async def _suggest_tournaments(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
    known = await ctx.services.tournaments.in_server(ctx.guild_id)

    def suggestion(found: Tournament) -> tuple[str, str]:
        phase = TournamentDisplay(found, ctx.language).phase
        return f"#{found.id} · {found.name} · {phase}", str(found.id)

    return map(suggestion, lookup.tournaments_like(known, typed))


async def _suggest_games(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
    chosen = await tournament(ctx, ctx.interaction.namespace.tournament)
    display = TournamentDisplay(chosen, ctx.language)

    def suggestion(pairing: Pairing) -> tuple[str, str]:
        value = lookup.key_of(pairing)
        first, second = (display.plain_names[player] for player in pairing.players)
        label = f"{value} · {display.round(pairing.round)} · {first} {score(pairing)} {second}"
        return markup.shorten(label, 100), value

    return map(suggestion, lookup.games_like(chosen, typed))
