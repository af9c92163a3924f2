"""`/games help`."""

from discord import app_commands
from discord.ext import commands

from bot.text.help import overview
from bot.text.language import later
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.lessons import screens, strategy
from cogs.screens.screen import Screen


class Help(commands.Cog):
    @app_commands.command(
        name="help",
        description=later("What the games are, how to start, and a one-minute lesson for each"),
    )
    @with_context
    async def show_help(self, ctx: Context) -> None:
        language = ctx.language
        lessons = [screens.start_button(kind, language) for kind in screens.LESSONS]
        tips = [strategy.start_button(kind, language) for kind in strategy.STRATEGIES]
        await ctx.reply(Screen(overview(language, ctx.bot_id), [lessons, tips]))
