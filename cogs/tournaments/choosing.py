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
from cogs.tournaments.screens import words
from cogs.tournaments.screens.display import TournamentDisplay, score

# Clients sometimes send a suggestion's label in place of its value, so labels begin with it.
_NUMBER = re.compile(r"(?:game|#)?(\d{1,18})(?:·.*)?", re.ASCII)
_PAIRING_NUMBER = re.compile(r"p(\d{1,9})(?:·.*)?", re.ASCII)  # for one that has no game
_BETWEEN_NAMES = re.compile(r"[\s,、]+")
_OTHER_WAY = {Result.FIRST: Result.SECOND, Result.SECOND: Result.FIRST}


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
    found = _named(known, typed) if typed else _in_this_channel(ctx, known)
    latest = max(found, key=lambda candidate: (open_first and candidate.is_open, candidate.id))
    return await by_id(ctx, latest.id)


async def game(ctx: Context, typed: str, named: str | None) -> tuple[Tournament, Pairing]:
    """Finds a game by its number, which also tells the tournament, or by its players."""
    numbered = _NUMBER.fullmatch(squeeze(typed))
    id = numbered and not named and await ctx.services.tournaments.store.of_match(int(numbered[1]))
    chosen = await (by_id(ctx, id) if id else tournament(ctx, named))
    found, played_here = _games(chosen, typed), await _played_here(ctx)
    found = [pairing for pairing in found if (chosen.id, pairing.number) == played_here] or found
    if not found:
        raise Denied(later("I found no game for “{text}”."), text=markup.safe(typed))
    if len(found) > 1:
        raise Denied(later("More than one game fits. Choose one from the suggestions."))
    return chosen, found[0]


def result_by_seat(tournament: Tournament, pairing: Pairing, typed: str, result: Result) -> Result:
    """The "first-named player" is the one whom the organiser typed first, whatever their seat."""
    if not _games_by_number(tournament, typed):
        for word in _typed_words(typed):
            meant = [player for player in pairing.players if word in _names(tournament, player)]
            meant = meant or list(_players_with(tournament, word).intersection(pairing.players))
            if len(meant) == 1:
                return _OTHER_WAY.get(result, result) if pairing.second in meant else result
    return result


async def _played_here(ctx: Context) -> tuple[int, int] | None:
    """The tournament and the pairing whose game has this thread."""
    return await ctx.services.tournaments.store.played_in_thread(ctx.interaction.channel_id or 0)


def _named(known: list[Tournament], typed: str) -> list[Tournament]:
    if not (found := _matching(known, typed)):
        raise UnknownTournament
    if len({squeeze(candidate.name) for candidate in found}) > 1:
        raise Denied(later("More than one tournament fits. Choose one from the suggestions."))
    return found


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


def _matching(known: list[Tournament], typed: str) -> list[Tournament]:
    wanted = squeeze(typed)
    number = int(numbered[1]) if (numbered := _NUMBER.fullmatch(wanted)) else None
    return (
        [tournament for tournament in known if tournament.id == number]
        or [tournament for tournament in known if squeeze(tournament.name) == wanted]
        or [tournament for tournament in known if wanted in squeeze(tournament.name)]
    )


def _games(tournament: Tournament, typed: str) -> list[Pairing]:
    """The games that fit: those that need a result first, then running ones, then the latest."""
    if numbered := _games_by_number(tournament, typed):
        return numbered
    games = _real_games(tournament)
    for word in _typed_words(typed):
        players = _players_with(tournament, word)
        games = [pairing for pairing in games if players.intersection(pairing.players)]
    return sorted(games, key=lambda game: (not game.trouble, bool(game.result), -game.round))


def _games_by_number(tournament: Tournament, typed: str) -> list[Pairing]:
    games = _real_games(tournament)
    if numbered := _NUMBER.fullmatch(squeeze(typed)):
        return [pairing for pairing in games if pairing.match_id == int(numbered[1])]
    if numbered := _PAIRING_NUMBER.fullmatch(squeeze(typed)):
        return [p for p in games if not p.match_id and p.number == int(numbered[1])]
    return []


def _real_games(tournament: Tournament) -> list[Pairing]:
    return [p for p in tournament.pairings if p.second and p.result is not Result.VOID]


def _typed_words(typed: str) -> list[str]:
    return [squeeze(word) for word in _BETWEEN_NAMES.split(typed)]


def _names(tournament: Tournament, player: int) -> tuple[str, str]:
    entrant = tournament.entrants[player]
    return squeeze(entrant.name), squeeze(entrant.username)


def _players_with(tournament: Tournament, word: str) -> set[int]:
    """The players whose name or user name contains the word."""
    return {n for n in tournament.entrants if any(word in name for name in _names(tournament, n))}


async def _suggest_tournaments(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
    known = await ctx.services.tournaments.in_server(ctx.guild_id)

    def suggestion(found: Tournament) -> tuple[str, str]:
        phase = TournamentDisplay(found, ctx.language).phase
        return f"#{found.id} · {found.name} · {phase}", str(found.id)

    return map(suggestion, _matching(known, typed))


async def _suggest_games(ctx: Context, typed: str) -> Iterable[tuple[str, str]]:
    chosen = await tournament(ctx, ctx.interaction.namespace.tournament)
    display = TournamentDisplay(chosen, ctx.language)

    def suggestion(pairing: Pairing) -> tuple[str, str]:
        value = f"#{pairing.match_id}" if pairing.match_id else f"p{pairing.number}"
        first, second = (display.plain_names[player] for player in pairing.players)
        label = f"{value} · {display.round(pairing.round)} · {first} {score(pairing)} {second}"
        return markup.shorten(label, 100), value

    return map(suggestion, _games(chosen, typed))
