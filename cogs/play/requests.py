"""The buttons that ask for the other players' consent, and those that answer."""

from discord.ext import commands

from bot.matches.decisions import requests, turns
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.play.turns import decide
from cogs.screens import questions
from cogs.screens.controls import Action
from cogs.screens.registry import kind_of


class Requests(commands.Cog):
    @on_click(Action.ASK_TAKEBACK)
    async def ask_takeback(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(requests.ask_takeback, ctx.control.version))

    @on_click(Action.ANSWER_TAKEBACK)
    async def answer_takeback(self, ctx: Context) -> None:
        allows = ctx.choice == "yes"
        await decide(ctx, ctx.act(requests.answer_takeback, ctx.control.version, allows))

    @on_click(Action.WITHDRAW_TAKEBACK)
    async def withdraw_takeback(self, ctx: Context) -> None:
        await decide(ctx, ctx.act(requests.withdraw_takeback, ctx.control.version))

    @on_click(Action.OFFER)
    async def offer(self, ctx: Context) -> None:
        match = await ctx.open_match()
        if match.is_solo and ctx.choice != "sure":
            turns.seated(match, ctx.user_id)
            await ctx.reply(questions.call_off(await ctx.display(match)))
        else:
            await decide(ctx, ctx.act(requests.offer, kind_of(match).agreed_ending))

    @on_click(Action.ANSWER_OFFER)
    async def answer_offer(self, ctx: Context) -> None:
        agrees = ctx.choice == "yes"
        await decide(ctx, ctx.act(requests.answer_offer, ctx.control.version, agrees))
