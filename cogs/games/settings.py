"""`/games settings`, `/games server` and `/games forget`."""

from discord import app_commands
from discord.ext import commands

from bot.matches import privacy
from bot.matches.refusals import Denied
from bot.text.language import language_codes, later
from cogs.screens import questions, settings
from cogs.screens.controls import Action
from cogs.utils.clicks import on_click
from cogs.utils.context import Context
from cogs.utils.tree import with_context

INVITE_PERMISSIONS = {
    "view_channel": later("View Channel"),
    "send_messages": later("Send Messages"),
    "read_message_history": later("Read Message History"),
    "create_public_threads": later("Create Public Threads"),
    "send_messages_in_threads": later("Send Messages in Threads"),
    "embed_links": later("Embed Links"),
    "attach_files": later("Attach Files"),
}


class Settings(commands.Cog):
    @app_commands.command(
        name="settings", description=later("Your pings, DMs, challenges, text mode and language")
    )
    @with_context
    async def member_settings(self, ctx: Context) -> None:
        await ctx.reply(settings.for_member(ctx.settings, ctx.language))

    @on_click(Action.MEMBER_SETTING)
    async def set_for_member(self, ctx: Context) -> None:
        services, (key, _, value) = ctx.services, ctx.control.detail.partition(" ")
        chosen = _language(ctx) if key == "language" else value == "on"
        await services.preferences.set_member(ctx.user_id, **{key: chosen})
        await ctx.load_settings()
        await ctx.reply_or_edit(settings.for_member(ctx.settings, ctx.language))
        if key in ("text_mode", "hand_dms", "language"):
            for match in await services.matches.get_all(
                await services.store.games.open_for(ctx.user_id)
            ):
                if match.game:
                    await services.delivery.member_changed(match, ctx.user_id, redraw=True)

    @app_commands.command(
        name="server",
        description=later("This server's language, theme, pace, channels and threads"),
    )
    @with_context
    async def server_settings(self, ctx: Context) -> None:
        _check_manager(ctx)
        await _show_server(ctx)

    @on_click(Action.SERVER_SETTING)
    async def set_for_server(self, ctx: Context) -> None:
        _check_manager(ctx)
        key, _, value = ctx.control.detail.partition(" ")
        chosen: object = ctx.choice
        if key == "language":
            chosen = _language(ctx)
        elif key == "channels":
            chosen = [int(channel_id) for channel_id in ctx.picks]
        elif key == "threads":
            chosen = value == "on"
        ctx.server = await ctx.services.preferences.set_server(ctx.guild_id, **{key: chosen})
        await _show_server(ctx)

    @app_commands.command(
        name="forget", description=later("Erase your name and settings from this bot")
    )
    @with_context
    async def ask_forget(self, ctx: Context) -> None:
        await ctx.reply(questions.forget(ctx.language))

    @on_click(Action.FORGET)
    async def forget(self, ctx: Context) -> None:
        await privacy.forget(ctx.services.matches, ctx.services.preferences, ctx.user_id)
        await ctx.reply_or_edit(ctx.language.say("I have forgotten you."))


def _language(ctx: Context) -> str | None:
    return ctx.choice if ctx.choice in language_codes() else None


def _check_manager(ctx: Context) -> None:
    if not (ctx.guild_id and ctx.interaction.permissions.manage_guild):
        raise Denied(later("Only members with the Manage Server permission can do that."))


async def _show_server(ctx: Context) -> None:
    held = ctx.interaction.app_permissions
    lacking = [words for name, words in INVITE_PERMISSIONS.items() if not getattr(held, name)]
    await ctx.reply_or_edit(settings.for_server(ctx.server, lacking, ctx.language))
