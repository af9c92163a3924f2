"""`/jinme puzzle`. Each control names the puzzle and the moves so far."""

import random
from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import all_puzzles, puzzle_of_the_day
from bot.matches.refusals import Denied
from bot.runtime.searches import Urgency
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.tree import with_context
from cogs.puzzles.attempt import GARBLED, Attempt, argument_of
from cogs.puzzles.screens import PuzzleAction, PuzzleScreens
from cogs.screens.controls import Action

Result = TypeVar("Result")


class Puzzles(commands.Cog):
    @app_commands.command(
        name="puzzle", description=later("Today's puzzle: find the one move that wins")
    )
    @with_context
    async def todays(self, ctx: Context) -> None:
        servers = await ctx.services.daily_puzzles.todays(ctx.scope)
        attempt = Attempt(servers or puzzle_of_the_day(discord.utils.utcnow().date()))
        await ctx.reply((await _screens(ctx, attempt)).posed())

    @on_click(Action.PUZZLE)
    async def pose(self, ctx: Context) -> None:
        await ctx.reply_or_edit((await _screens(ctx, Attempt.named_by(ctx.control))).posed())

    @on_click(Action.PUZZLE_OTHER)
    async def another(self, ctx: Context) -> None:
        grade, _, seen = ctx.control.detail.partition("/")
        servers = await ctx.services.daily_puzzles.todays(ctx.scope)
        others = [p for p in all_puzzles() if p.grade == grade and p.id != seen and p != servers]
        if not others:
            raise Denied(
                later("I have no other puzzle of that grade. `/jinme puzzle` has today's.")
            )
        await ctx.reply_or_edit((await _screens(ctx, Attempt(random.choice(others)))).posed())

    @on_click(PuzzleAction.ROW)
    async def choose_puzzle_row(self, ctx: Context) -> None:
        screens = await _screens(ctx, Attempt.named_by(ctx.control))
        await ctx.edit_controls(screens.controls(argument_of(ctx.control)))

    @on_click(Action.PUZZLE_MOVE)
    async def try_move(self, ctx: Context) -> None:
        attempt = Attempt.named_by(ctx.control)
        position = attempt.position
        move = position.parse(ctx.choice if ctx.picks else argument_of(ctx.control))
        replies = await _search(ctx, solving.answer, position, move)
        if replies is None:
            screens = await _end_try(ctx, attempt, solved=False)
            screen = screens.wrong(await _search(ctx, solving.refutation, position, move))
        elif attempt.after([move, *replies]).position.mover is None:
            screen = (await _end_try(ctx, attempt, solved=True)).solved([move, *replies])
        else:
            screen = (await _screens(ctx, attempt)).right(move, replies)
        await ctx.reply_or_edit(screen)

    @on_click(Action.PUZZLE_SOLUTION)
    async def show_solution(self, ctx: Context) -> None:
        attempt = Attempt.named_by(ctx.control)
        if not (line := await _search(ctx, solving.solution, attempt.position)):
            raise Denied(GARBLED)  # only right moves are ever written into a control
        await ctx.reply_or_edit((await _end_try(ctx, attempt, solved=False)).solution(line))


async def _search(ctx: Context, search: Callable[..., Result], *args: object) -> Result:
    searches = ctx.services.searches
    await searches.compiled("jinme")
    return await searches.run(
        Urgency.PEOPLE_WAIT, search, *args, member=ctx.user_id, key=(search, *args)
    )


async def _end_try(ctx: Context, attempt: Attempt, *, solved: bool) -> PuzzleScreens:
    """It is stored before the member sees anything that would help with a second."""
    await ctx.services.daily_puzzles.end_try(
        ctx.scope, ctx.user_id, attempt.puzzle, solved=solved and not attempt.is_retry
    )
    return await _screens(ctx, attempt)


async def _screens(ctx: Context, attempt: Attempt) -> PuzzleScreens:
    part = await ctx.services.daily_puzzles.participation(ctx.scope, ctx.user_id, attempt.puzzle)
    return PuzzleScreens(attempt, ctx.look, discord.utils.utcnow().date(), part)
