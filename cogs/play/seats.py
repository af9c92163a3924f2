"""`/games next`, `/games away` and `/games join`."""

from datetime import UTC, datetime

from discord import app_commands
from discord.ext import commands

from bot.store.rows import NO_SERVER
from bot.text import markup
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.framework.venues import dm_venue
from cogs.play.turns import hear_from
from cogs.screens.controls import Action
from cogs.screens.step import Showing, Step

_OPTION_NAMES = later("days"), later("code")


class Seats(commands.Cog):
    @app_commands.command(
        name="next", description=later("The game that has waited longest for you, ready to play")
    )
    @with_context
    async def open_next(self, ctx: Context) -> None:
        if not (waiting := await ctx.services.agenda.waiting_for(ctx.viewer)):
            return await ctx.reply(ctx.language.say("No game is waiting for you."))
        match = await ctx.open_match(waiting[0].id)
        await hear_from(ctx, match)
        return await ctx.show_step(match, Step())

    @on_click(Action.NEXT_GAME)
    async def go_to_next(self, ctx: Context) -> None:
        current = await ctx.open_match()
        if not (following := await ctx.services.agenda.next_after(current, ctx.viewer)):
            remark = ctx.language.say("No other game is waiting for you.")
            return await ctx.show_step(current, Step(remark=remark))
        await ctx.services.delivery.let_go_of(current, ctx.interaction)
        return await ctx.show_step(await ctx.open_match(following), Step(), Showing.LASTING)

    @app_commands.command(description=later("Stop your clocks in daily games for some days"))
    @app_commands.describe(days=later("For how many days from now. 0 says that you are back"))
    @with_context
    async def away(self, ctx: Context, days: app_commands.Range[int, 0, 30]) -> None:
        language = ctx.language
        until, left = await ctx.services.agenda.be_away(ctx.user_id, days)
        done = language.say("You are back, in all of your games. Your clocks are running.")
        if until:
            done = language.say(
                "Your daily clocks are stopped until {when}, except in tournaments. "
                "You can still move.",
                when=markup.moment(datetime.fromtimestamp(until, UTC)),
            )
        rest = language.count(
            "You have {n} day left this year.", "You have {n} days left this year.", left
        )
        await ctx.reply(language.sentences(done, rest))

    @app_commands.command(description=later("Take a seat in a game by DM"))
    @app_commands.describe(code=later("The code on its invitation"))
    @with_context
    async def join(self, ctx: Context, code: app_commands.Range[str, 1, 100]) -> None:
        services = ctx.services
        dm_venue(ctx)
        now = services.matches.time.wall().timestamp()
        match_id = await services.codes.match_for(ctx.user_id, code, now)
        await ctx.remember_locale()
        await services.admission.join(match_id, ctx.person_in(NO_SERVER))
        await ctx.reply(
            ctx.language.say(
                "You have a seat. The game comes by DM, and `/games next` reaches it anywhere."
            )
        )
