"""The buttons that ask for the other players' consent, and those that answer."""

from discord.ext import commands

from bot.play.actions import Act
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.play.turns import decide
from cogs.screens import questions
from cogs.screens.controls import Action


class Requests(commands.Cog):
    @on_click(Action.ASK_TAKEBACK)
    async def ask_takeback(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.ASK_TAKEBACK))

    @on_click(Action.ANSWER_TAKEBACK)
    async def answer_takeback(self, ctx: Context) -> None:
        act = Act.ALLOW_TAKEBACK if ctx.choice == "yes" else Act.REFUSE_TAKEBACK
        await decide(ctx, ctx.act(act))

    @on_click(Action.WITHDRAW_TAKEBACK)
    async def withdraw_takeback(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.WITHDRAW_TAKEBACK))

    @on_click(Action.OFFER)
    async def offer(self, ctx: Context) -> None:
        match = await ctx.open_match()
        display = await ctx.display(match)
        if display.question(Act.OFFER_ENDING) and ctx.choice != "sure":
            match.check(Act.OFFER_ENDING)
            await ctx.reply(questions.call_off(display))
        else:
            await decide(ctx, ctx.act(Act.OFFER_ENDING))

    @on_click(Action.ANSWER_OFFER)
    async def answer_offer(self, ctx: Context) -> None:
        """On a message from an earlier release, "no" also stood for withdrawing."""
        may_withdraw = (await ctx.open_match()).offers(Act.WITHDRAW_ENDING)
        no = Act.WITHDRAW_ENDING if may_withdraw else Act.DECLINE_ENDING
        await decide(ctx, ctx.act(Act.ACCEPT_ENDING if ctx.choice == "yes" else no))

    @on_click(Action.WITHDRAW_OFFER)
    async def withdraw_offer(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(Act.WITHDRAW_ENDING))
