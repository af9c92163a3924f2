"""`/jinme puzzle`. Each control names the puzzle and the moves so far, so nothing is kept."""

import random

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import all_puzzles, puzzle_of_the_day
from bot.matches.refusals import Denied
from bot.matches.searches import Urgency
from bot.text.language import later
from cogs.screens.controls import Action
from cogs.screens.jinme.attempt import GARBLED, Attempt
from cogs.screens.jinme.puzzles import PuzzleScreens
from cogs.utils.clicks import on_click
from cogs.utils.context import Context
from cogs.utils.tree import with_context


class Puzzles(commands.Cog):
    @app_commands.command(
        name="puzzle", description=later("Today's puzzle: find the one move that wins")
    )
    @with_context
    async def todays(self, ctx: Context) -> None:
        attempt = Attempt(puzzle_of_the_day(discord.utils.utcnow().date()))
        await ctx.reply(_screens(ctx, attempt).posed())

    @on_click(Action.PUZZLE)
    async def start_again(self, ctx: Context) -> None:
        await ctx.reply_or_edit(_screens(ctx, Attempt.named_by(ctx.control)).posed())

    @on_click(Action.PUZZLE_OTHER)
    async def another(self, ctx: Context) -> None:
        grade, _, seen = ctx.control.detail.partition("/")
        if not (others := [p for p in all_puzzles() if p.grade == grade and p.id != seen]):
            raise Denied(
                later("I have no other puzzle of that grade. `/jinme puzzle` has today's.")
            )
        await ctx.reply_or_edit(_screens(ctx, Attempt(random.choice(others))).posed())

    @on_click(Action.PUZZLE_MOVE)
    async def try_move(self, ctx: Context) -> None:
        attempt = Attempt.named_by(ctx.control)
        position, screens = attempt.position, _screens(ctx, attempt)
        move = position.parse(ctx.choice)
        replies = await ctx.services.searches.run(
            Urgency.PEOPLE_WAIT, solving.answer, position, move
        )
        await ctx.reply_or_edit(
            screens.wrong(move) if replies is None else screens.right(move, replies)
        )

    @on_click(Action.PUZZLE_SOLUTION)
    async def show_solution(self, ctx: Context) -> None:
        attempt = Attempt.named_by(ctx.control)
        line = await ctx.services.searches.run(
            Urgency.PEOPLE_WAIT, solving.solution, attempt.position
        )
        if not line:  # only right moves are ever written into a control
            raise Denied(GARBLED)
        await ctx.reply_or_edit(_screens(ctx, attempt).solution(line))


def _screens(ctx: Context, attempt: Attempt) -> PuzzleScreens:
    return PuzzleScreens(attempt, ctx.look, discord.utils.utcnow().date())
