"""`/games help`."""

from discord import app_commands
from discord.ext import commands

from bot.text.help import overview
from bot.text.language import later
from cogs.screens import lessons
from cogs.screens.screen import Screen
from cogs.utils.context import Context
from cogs.utils.tree import with_context


class Help(commands.Cog):
    @app_commands.command(
        name="help",
        description=later("What the games are, how to start, and a one-minute lesson for each"),
    )
    @with_context
    async def show_help(self, ctx: Context) -> None:
        language = ctx.language
        buttons = [lessons.start_button(kind, language) for kind in lessons.LESSONS]
        await ctx.reply(Screen(overview(language, ctx.bot_id), [buttons]))
