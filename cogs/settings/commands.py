"""`/games settings`, `/games server` and `/games forget`."""

from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.play.access import Viewer
from bot.text.language import language_codes, later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.framework.venues import INVITE_PERMISSIONS
from cogs.screens import questions
from cogs.screens.controls import Action
from cogs.settings import screens

_POSTS_PAGE = ("puzzle_channel", "puzzle_hour", "seek_role")


class Settings(commands.Cog):
    @app_commands.command(
        name="settings",
        description=later("Your pings, DMs, challenges, previews, text mode, theme and language"),
    )
    @with_context
    async def member_settings(self, ctx: Context) -> None:
        await ctx.reply(screens.for_member(ctx.settings, ctx.language))

    @on_click(Action.MEMBER_SETTING)
    async def set_for_member(self, ctx: Context) -> None:
        services, key = ctx.services, _key(ctx)
        await services.preferences.set_member(ctx.user_id, **{key: _chosen(ctx)})
        await ctx.load_settings()
        if not ctx.settings.challenges:
            await services.seeks.withdraw_everywhere(ctx.user_id)
        await ctx.reply_or_edit(screens.for_member(ctx.settings, ctx.language))
        if key in ("text_mode", "hand_dms", "theme", "language"):
            for match in await services.agenda.open_games(Viewer(ctx.user_id)):
                if match.game:
                    await services.delivery.member_changed(match, ctx.user_id, redraw=True)

    @app_commands.command(
        name="server",
        description=later("This server's language, theme, pace, channels, daily puzzle and more"),
    )
    @with_context
    async def server_settings(self, ctx: Context) -> None:
        _check_manager(ctx)
        await _show_server(ctx)

    @on_click(Action.SERVER_SETTING)
    async def set_for_server(self, ctx: Context) -> None:
        _check_manager(ctx)
        services, key = ctx.services, _key(ctx)
        changes = {key: _chosen(ctx)}
        if key.startswith("puzzle_"):
            changes["puzzle_since"] = services.matches.time.wall().timestamp()
        ctx.server = await services.preferences.set_server(ctx.guild_id, **changes)
        if "puzzle_since" in changes:
            services.puzzle_posts.changed(ctx.guild_id)
        await (_show_posts if key in _POSTS_PAGE else _show_server)(ctx)
        if key in ("language", "theme"):
            await services.delivery.server_changed(ctx.guild_id)

    @on_click(screens.ServerPage.GAMES)
    async def open_games_page(self, ctx: Context) -> None:
        _check_manager(ctx)
        await _show_server(ctx)

    @on_click(screens.ServerPage.POSTS)
    async def open_posts_page(self, ctx: Context) -> None:
        _check_manager(ctx)
        await _show_posts(ctx)

    @app_commands.command(
        name="forget", description=later("Erase your name and settings from this bot")
    )
    @with_context
    async def ask_forget(self, ctx: Context) -> None:
        await ctx.reply(questions.forget(ctx.language))

    @on_click(Action.FORGET)
    async def forget(self, ctx: Context) -> None:
        await ctx.services.privacy.forget_member(ctx.user_id)
        await ctx.reply_or_edit(ctx.language.say("I have forgotten you."))


def _key(ctx: Context) -> str:
    return ctx.control.detail.partition(" ")[0]


def _chosen(ctx: Context) -> object:
    match ctx.control.detail.split():
        case [_, state]:
            return state == "on"
        case ["language"]:
            return ctx.choice if ctx.choice in language_codes() else None
        case ["theme"] if ctx.choice == screens.AUTOMATIC:
            return None
        case ["channels"]:
            return [int(channel_id) for channel_id in ctx.picks]
        case [key] if key in _POSTS_PAGE:
            return next(map(int, ctx.picks), None)
        case _:
            return ctx.choice


def _check_manager(ctx: Context) -> None:
    if not (ctx.guild_id and ctx.interaction.permissions.manage_guild):
        raise Denied(later("Only members with the Manage Server permission can do that."))


async def _show_server(ctx: Context) -> None:
    held = ctx.interaction.app_permissions
    lacking = [words for name, words in INVITE_PERMISSIONS.items() if not getattr(held, name)]
    await ctx.reply_or_edit(screens.for_server(ctx.server, lacking, ctx.language))


async def _show_posts(ctx: Context) -> None:
    guild, chosen = ctx.interaction.guild, ctx.server
    channel = guild and guild.me and guild.get_channel(chosen.puzzle_channel or 0)
    role = guild and guild.get_role(chosen.seek_role or 0)
    may_ping_any = ctx.interaction.app_permissions.mention_everyone
    hindrances = screens.Hindrances(
        cannot_post_puzzle=bool(chosen.puzzle_channel)
        and not (channel and channel.permissions_for(channel.guild.me).send_messages),
        cannot_ping_role=bool(chosen.seek_role)
        and not (role and (role.mentionable or may_ping_any)),
    )
    await ctx.reply_or_edit(screens.for_posts(chosen, hindrances, ctx.language))
