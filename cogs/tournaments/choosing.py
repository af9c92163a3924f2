"""Finds the tournament and the game that a command means, and completes their options."""

import re
from collections.abc import Iterable

import discord
from discord import app_commands

from bot.matches.refusals import Denied
from bot.rules.typed import squeeze
from bot.store.tournament_rows import Pairing, Result
from bot.text import markup
from bot.text.language import later
from bot.tournaments.service import UnknownTournament
from bot.tournaments.tournament import Tournament
from cogs.framework.context import Context
from cogs.options.autocomplete import autocomplete
from cogs.options.game_option import Decorated
from cogs.tournaments.screens.display import TournamentDisplay, score

# Clients sometimes send a suggestion's label in place of its value, so labels begin with it.
_NUMBER = re.compile(r"(?:game|#)?(\d{1,18})(?:·.*)?", re.ASCII)
_GAMELESS = re.compile(r"p(\d{1,9})(?:·.*)?", re.ASCII)
_BETWEEN_NAMES = re.compile(r"[\s,、]+")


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
    known = await ctx.services.tournaments.in_server(ctx.guild_id)
    if typed:
        found = _called(known, typed)
        if not found:
            raise UnknownTournament
        if len({squeeze(candidate.name) for candidate in found}) > 1:
            raise Denied(later("More than one tournament fits. Choose one from the suggestions."))
    else:
        channel = ctx.interaction.channel
        here = {ctx.interaction.channel_id}
        here |= {channel.parent_id} if isinstance(channel, discord.Thread) else set()
        in_server = [candidate for candidate in known if candidate.is_open] or known
        found = [candidate for candidate in known if candidate.channel_id in here]
        if not known:
            raise Denied(
                later("This server has no tournament yet. `/tournament create` makes one.")
            )
        if not found and len(in_server) > 1:
            raise Denied(later("This channel has no tournament. Choose one with `tournament`."))
        found = found or in_server
    latest = max(found, key=lambda candidate: (open_first and candidate.is_open, candidate.id))
    return await by_id(ctx, latest.id)


async def game(ctx: Context, typed: str, named: str | None) -> tuple[Tournament, Pairing]:
    """By its number, which also tells the tournament, or by its players."""
    numbered = _NUMBER.fullmatch(squeeze(typed))
    id = numbered and not named and await ctx.services.tournaments.store.of_match(int(numbered[1]))
    chosen = await (by_id(ctx, id) if id else tournament(ctx, named))
    found = _games(TournamentDisplay(chosen, ctx.language), typed)
    if not found:
        raise Denied(later("I found no game for “{text}”."), text=markup.safe(typed))
    if len(found) > 1:
        raise Denied(later("More than one game fits. Choose one from the suggestions."))
    return chosen, found[0]


def _called(known: list[Tournament], typed: str) -> list[Tournament]:
    wanted = squeeze(typed)
    number = int(numbered[1]) if (numbered := _NUMBER.fullmatch(wanted)) else None
    return (
        [tournament for tournament in known if tournament.id == number]
        or [tournament for tournament in known if squeeze(tournament.name) == wanted]
        or [tournament for tournament in known if wanted in squeeze(tournament.name)]
    )


def _games(display: TournamentDisplay, typed: str) -> list[Pairing]:
    """Those that need a result first, then the running ones, then the latest."""
    entrants, wanted = display.tournament.entrants, squeeze(typed)
    games = [p for p in display.tournament.pairings if p.second and p.result is not Result.VOID]
    numbered, gameless = _NUMBER.fullmatch(wanted), _GAMELESS.fullmatch(wanted)
    exact = [
        pairing
        for pairing in games
        if (numbered and pairing.match_id == int(numbered[1]))
        or (gameless and not pairing.match_id and pairing.number == int(gameless[1]))
    ]
    for word in _BETWEEN_NAMES.split(typed):
        named = {n for n, e in entrants.items() if squeeze(word) in squeeze(e.name + e.username)}
        games = [pairing for pairing in games if named.intersection(pairing.players)]
    return exact or sorted(games, key=lambda p: (not p.trouble, bool(p.result), -p.round))


async def _suggest_tournaments(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
    known = await ctx.services.tournaments.in_server(ctx.guild_id)
    displays = (TournamentDisplay(found, ctx.language) for found in _called(known, typed))
    return (
        (f"#{d.tournament.id} · {d.tournament.name} · {d.phase}", str(d.tournament.id))
        for d in displays
    )


async def _suggest_games(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
    chosen = await tournament(ctx, ctx.interaction.namespace.tournament)
    display = TournamentDisplay(chosen, ctx.language)

    def suggestion(pairing: Pairing) -> tuple[str, str]:
        value = f"#{pairing.match_id}" if pairing.match_id else f"p{pairing.number}"
        first, second = (display.plain_names[player] for player in pairing.players)
        label = f"{value} · {display.round(pairing.round)} · {first} {score(pairing)} {second}"
        return markup.shorten(label, 100), value

    return map(suggestion, _games(display, typed))
