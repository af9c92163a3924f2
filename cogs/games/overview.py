"""`/games list` and `/games export`."""

import json

from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.rules.records import Record
from bot.text.language import later
from cogs.screens import overview
from cogs.screens.controls import Action
from cogs.screens.screen import Download, Screen
from cogs.transport.payload import may_attach
from cogs.utils import game_option
from cogs.utils.clicks import on_click
from cogs.utils.context import Context
from cogs.utils.tree import with_context

_PLAYED = game_option.played(finished=False)


class Overview(commands.Cog):
    @app_commands.command(
        name="list", description=later("Your open games, with those that wait for you first")
    )
    @with_context
    async def list_games(self, ctx: Context) -> None:
        await _list(ctx, page=0)

    @on_click(Action.LIST)
    async def turn_list_page(self, ctx: Context) -> None:
        await _list(ctx, int(ctx.choice))

    @app_commands.command(name="export", description=later("Download a game's record"))
    @_PLAYED.option
    @with_context
    async def export(self, ctx: Context, game: str | None = None) -> None:
        match = await _PLAYED.choose(ctx, game)
        if match.game is None:
            raise Denied(later("That game hasn't started yet."))
        if match.is_open and match.ruleset.has_secrets:
            raise Denied(
                later("A domino record shows every tile, so it waits until the match is over.")
            )
        if not may_attach(ctx.interaction):
            raise Denied(later("I lack Attach Files in this channel. Try it in another."))
        display = await ctx.display(match)
        record = json.dumps(
            Record.of(match.game, display.plain_names).to_json(), ensure_ascii=False
        )
        download = Download(f"{match.ruleset.name}-{match.id}.json", f"{record}\n".encode())
        await ctx.reply(
            Screen(display.heading(ctx.language.listing(display.names)), downloads=[download])
        )


async def _list(ctx: Context, page: int) -> None:
    services = ctx.services
    invitations = await services.matches.get_all(
        await services.store.games.open_for(ctx.user_id, "invited")
    )
    here = (m for m in invitations if ctx.interaction.guild_id in (None, m.guild_id))
    displays = [await ctx.display(match) for match in (*await game_option.own_open(ctx), *here)]
    await ctx.reply_or_edit(overview.open_games(displays, ctx.user_id, page, ctx.language))
