"""`/games review`, and what can be done at a turning point."""

from contextlib import suppress

from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.play.snapshot import Snapshot
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.replies import AnswerLost
from cogs.framework.tree import with_context
from cogs.framework.venues import venue_here
from cogs.history import review_screen
from cogs.history.replays import FINISHED, finished_display
from cogs.history.retry_screen import RetryScreens
from cogs.history.review_screen import GRAPH, ReviewAction, ReviewScreens
from cogs.screens.controls import Action
from cogs.screens.registry import kind_of
from cogs.screens.step import Page, Step
from cogs.transport import failures

_PROGRESS_EDITS = 5


class Reviews(commands.Cog):
    @app_commands.command(
        name="review",
        description=later("A finished game's winning chances and turning points, to try again"),
    )
    @FINISHED.option
    @with_context
    async def review_command(self, ctx: Context, game: str | None = None) -> None:
        await ctx.edit_reply((await _screens(ctx, await FINISHED.choose(ctx, game))).page(GRAPH))

    @on_click(Action.REVIEW, answers=True)
    async def open_review(self, ctx: Context) -> None:
        await ctx.edit_reply((await _screens(ctx, await ctx.open_match())).page(GRAPH))

    @on_click(Action.REVIEW_POINT)
    async def turn_review_page(self, ctx: Context) -> None:
        await ctx.edit_reply((await _screens(ctx, await ctx.open_match())).page(int(ctx.choice)))

    @on_click(ReviewAction.SOLUTION)
    async def show_the_solution(self, ctx: Context) -> None:
        screens = await _screens(ctx, await ctx.open_match())
        point = screens.point_at(ctx.control.version)
        await ctx.edit_reply(screens.solution(point) if point else screens.page(GRAPH))

    @on_click(ReviewAction.TRY_AGAIN)
    async def try_again(self, ctx: Context) -> None:
        screens = await _screens(ctx, match := await ctx.open_match())
        if not (point := screens.point_at(ctx.control.version)):
            return await ctx.edit_reply(screens.page(GRAPH))
        retry, (action, _, detail) = RetryScreens(screens, point), ctx.choice.partition(" ")
        if action == Action.TAP:
            move = point.before.parse(detail)
            tried = await ctx.services.reviews.instead_of(point, move, ctx.user_id)
            return await ctx.edit_reply(retry.verdict(tried))
        screen = retry.asking(_step(action, detail))
        if action == Action.NARROW and not kind_of(match).draws_first_taps:
            return await ctx.edit_controls(screen.rows)
        return await ctx.edit_reply(screen)

    @on_click(ReviewAction.PLAY_FROM_HERE, answers=True)
    async def play_from_here(self, ctx: Context) -> None:
        match, venue = await ctx.open_match(), await venue_here(ctx)
        await ctx.remember_locale()
        started = await ctx.services.play.play_from(
            match.id, ctx.viewer, ctx.control.version, ctx.person, venue
        )
        await ctx.reply(review_screen.continued(await ctx.display(started)))


def _step(action: str, detail: str) -> Step:
    """To which a turn's button leads."""
    if action == Action.NARROW:
        return Step.narrowed_by(detail)
    return Step(Page.SPECIAL, detail) if action == Action.SPECIAL else Step()


async def _screens(ctx: Context, match: Snapshot) -> ReviewScreens:
    if not kind_of(match).review:
        raise Denied(later("That kind of game has no reviews. `/games replay` steps through it."))
    display = finished_display(ctx, match)
    game = await ctx.services.play.finished_game(match.id, ctx.viewer)
    if not game.plies:
        raise Denied(later("That game had no moves to review."))
    shown = None

    async def show_progress(done: int, total: int) -> None:
        nonlocal shown
        if shown != (part := _PROGRESS_EDITS * done // total):
            shown = part
            # The analysis is worth finishing even if this message is gone: it is kept.
            with suppress(AnswerLost, *failures.REQUEST_FAILED):
                await ctx.edit_reply(review_screen.progress(display, done, total))

    found = await ctx.services.reviews.of(match.id, game, show_progress, member=ctx.user_id)
    return ReviewScreens(display, found)
