"""The sets of games that a command may mean, and ways to narrow them. All come from rows."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from itertools import islice

import discord

from bot.matches.clocks.clock import HOUR
from bot.matches.summaries import Summary, summaries_of
from bot.play.access import may_see
from bot.rules.typed import squeeze
from bot.store.rows import NO_SERVER
from bot.store.summaries import SummaryStore
from cogs.framework.context import Context
from cogs.screens import summaries
from cogs.screens.screen import MENU_CHOICES

_STILL_MEANT_SECONDS = HOUR  # after its end, for which a game is its channel's
_SEARCHED_BY_NAME = 1000  # of a member's finished games; older ones are found by number


def label(ctx: Context, game: Summary) -> str:
    return summaries.label(game, ctx.user_id, _where(ctx, game), ctx.language)


def _where(ctx: Context, game: Summary) -> str:
    if game.opening.by_dm:
        return ctx.language.say("DM")
    channel = ctx.interaction.client.get_channel(game.channel_id or 0)
    if isinstance(channel, discord.Thread):  # whose name only repeats the game's
        channel = channel.parent
    if not isinstance(channel, discord.abc.GuildChannel):
        return ""
    reader = ctx.interaction.user
    if not isinstance(reader, discord.Member):
        return f"{channel.guild.name} #{channel.name}"
    return f"#{channel.name}" if channel.permissions_for(reader).view_channel else ""


def is_named(game: Summary, typed: str) -> bool:
    people = game.opening.people.values()
    players = ((game.id, person.name, person.username, str(person.user_id)) for person in people)
    return bool(games_naming(typed, players, game.opening.guild_id))


def games_naming(
    typed: str, players: Iterable[tuple[int, str, str, str]], guild_id: int
) -> list[int]:
    """The first few. Part of a name will do, but only a whole id; by DM, only a display name."""
    wanted = squeeze(typed)

    @cache
    def is_called(name: str, username: str, user_id: str) -> bool:
        if guild_id == NO_SERVER:
            return wanted in squeeze(name)
        return typed == user_id or wanted in squeeze(f"{name}/{username}")

    found = dict.fromkeys(match_id for match_id, *names in players if is_called(*names))
    return list(islice(found, MENU_CHOICES))


async def _within_reach(ctx: Context, match_ids: Iterable[int]) -> list[Summary]:
    """In this server; in a DM, anywhere."""
    found = await summaries_of(ctx.services.store, match_ids)
    near = (game for game in found if ctx.in_dm or game.opening.guild_id == ctx.scope)
    return [game for game in near if may_see(game.opening, ctx.viewer)]


async def own_open(ctx: Context, name: str = "") -> list[Summary]:
    return await _within_reach(ctx, await ctx.services.store.games.open_for(ctx.user_id))


async def own_running(ctx: Context, name: str = "") -> list[Summary]:
    return await started(ctx, await own_open(ctx))


async def own_current(ctx: Context, kind: str) -> list[Summary]:
    """Those that know the member in any role, and are open or have just ended."""
    since = ctx.services.matches.time.wall().timestamp() - _STILL_MEANT_SECONDS
    store = SummaryStore(ctx.services.store.database)
    return await _within_reach(ctx, await store.current(ctx.user_id, kind, since))


async def own_finished(ctx: Context, name: str, kind: str | None) -> list[Summary]:
    """The latest few in this server; in a DM, of those played by DM."""
    store, searched = ctx.services.store, _SEARCHED_BY_NAME if name else MENU_CHOICES
    players = await SummaryStore(store.database).players_of_finished(
        ctx.user_id, ctx.scope, kind, searched
    )
    return await summaries_of(store, games_naming(name, players, ctx.scope))


async def latest_here(ctx: Context) -> list[int]:
    """The newest few of this channel's open games."""
    if ctx.in_dm:
        return []
    here = await ctx.services.store.outbox.open_in(ctx.guild_id, ctx.interaction.channel_id)
    return here[-MENU_CHOICES:]


async def own_or_here(ctx: Context, name: str = "") -> list[Summary]:
    own = await ctx.services.store.games.open_for(ctx.user_id)
    return await _within_reach(ctx, dict.fromkeys((*own, *await latest_here(ctx))))


async def in_this_channel(ctx: Context, found: list[Summary]) -> list[Summary]:
    """With a live message here. A game by DM is the DM's, even before it has one."""
    here = ctx.interaction.channel_id
    return [game for game in found if game.opening.by_dm or here in game.channels.values()]


def in_its_threads(ctx: Context, found: list[Summary]) -> list[Summary]:
    def parent_id(game: Summary) -> int | None:
        thread = ctx.interaction.client.get_channel(game.channel_id or 0)
        return thread.parent_id if isinstance(thread, discord.Thread) else None

    return [game for game in found if parent_id(game) == ctx.interaction.channel_id]


async def playing_in(ctx: Context, found: list[Summary]) -> list[Summary]:
    return [game for game in found if game.seats(ctx.user_id)]


async def started(ctx: Context, found: list[Summary]) -> list[Summary]:
    return [game for game in found if game.has_started]


async def on_their_turn(ctx: Context, found: list[Summary]) -> list[Summary]:
    """A turn that is not stored is worth a replay to a command, but not to a suggestion."""
    may_replay = ctx.interaction.type is not discord.InteractionType.autocomplete
    known = [
        replace(game, to_move=(await ctx.services.matches.get(game.id)).to_move)
        if game.hides_its_turn and may_replay
        else game
        for game in found
    ]
    return [game for game in known if game.may_wait_for(ctx.user_id)]


async def latest(ctx: Context, found: list[Summary]) -> list[Summary]:
    return found[:1]
