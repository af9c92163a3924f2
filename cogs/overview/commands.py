"""`/games list` and `/games export`."""

import json
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.matches.summaries import Summary, summaries_of
from bot.play.snapshot import Snapshot
from bot.rules.records import Record
from bot.store.summaries import SummaryStore
from bot.text import markup
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.options import game_finders, game_option
from cogs.overview import screens
from cogs.overview.screens import OverviewAction
from cogs.screens.controls import Action
from cogs.screens.screen import Download, Screen
from cogs.seeks.listing import seek_list
from cogs.transport.payload import may_attach

_READ_FOR_A_PAGE = 12


async def _exportable(ctx: Context, found: list[Summary]) -> list[Summary]:
    return [game for game in found if game.ended_at or not game.opening.ruleset.has_secrets]


_PLAYED = replace(game_option.played(finished=False), narrowings=(_exportable, game_finders.latest))


class Overview(commands.Cog):
    @app_commands.command(
        name="list", description=later("Your open games, with those that wait for you first")
    )
    @app_commands.describe(everyone=later("The whole server's games, not only your own"))
    @with_context
    async def list_games(self, ctx: Context, everyone: bool = False) -> None:
        await (_list_server(ctx) if everyone else _list(ctx, page=0))

    @on_click(OverviewAction.OLDER)
    async def show_older_games(self, ctx: Context) -> None:
        await _list_server(ctx, below=int(ctx.choice))

    @on_click(OverviewAction.NEWER)
    async def show_newer_games(self, ctx: Context) -> None:
        await _list_server(ctx, above=int(ctx.choice))

    @on_click(Action.LIST)
    async def turn_list_page(self, ctx: Context) -> None:
        await _list(ctx, int(ctx.choice))

    @app_commands.command(name="export", description=later("Download a game's record"))
    @_PLAYED.option
    @with_context
    async def export(self, ctx: Context, game: str | None = None) -> None:
        match = await _PLAYED.choose(ctx, game)
        whole = await ctx.services.play.whole_game(match.id, ctx.viewer)
        if not may_attach(ctx.interaction):
            raise Denied(later("I lack Attach Files in this channel. Try it in another."))
        display = await ctx.display(match)
        data = Record.of(whole, display.plain_names).to_json()
        named = {"variant": display.variant_name} if match.variant else {}
        record = json.dumps(data | named, ensure_ascii=False)
        download = Download(f"{match.ruleset.name}-{match.id}.json", f"{record}\n".encode())
        await ctx.reply(
            Screen(display.heading(ctx.language.listing(display.names)), downloads=[download])
        )


async def _list(ctx: Context, page: int) -> None:
    matches = await ctx.services.agenda.open_games(ctx.viewer)
    here = [match for match in matches if ctx.in_dm or not match.by_dm]
    displays = [await ctx.display(match) for match in here]
    seeks = await seek_list(ctx)
    if waiting := sum(m.waits_for(ctx.user_id) for m in matches if m.by_dm and not ctx.in_dm):
        by_dm = ctx.language.count(
            "{n} game by DM waits for you. `/games next` reaches it.",
            "{n} games by DM wait for you. `/games next` reaches them.",
            waiting,
        )
        seeks = replace(seeks, text=markup.lines(by_dm, seeks.text))
    await ctx.reply_or_edit(screens.open_games(displays, seeks, page, ctx.language))


async def _list_server(ctx: Context, *, below: int | None = None, above: int | None = None) -> None:
    """A page begins beside a game's number, so that games ending meanwhile make it skip none."""
    store = ctx.services.store
    every = await SummaryStore(store.database).open_in_server(ctx.guild_id)
    newer = [number for number in reversed(every) if above and number > above]
    older = [number for number in every if below and number < below]
    games = await summaries_of(store, (newer or older or every)[:_READ_FOR_A_PAGE])
    shown = [(game, await ctx.display(Snapshot.of(game.opening))) for game in games]
    await ctx.reply_or_edit(screens.of_server(shown, every, ctx.user_id, ctx.language))
