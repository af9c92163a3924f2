"""`/games review`."""

from contextlib import suppress
from dataclasses import replace

from discord import app_commands
from discord.ext import commands

from bot.matches.refusals import Denied
from bot.play.snapshot import Snapshot
from bot.text.language import later
from cogs.framework.clicks import on_click
from cogs.framework.context import Context
from cogs.framework.replies import AnswerLost
from cogs.framework.tree import with_context
from cogs.history import review_screen
from cogs.history.replays import WHICH_GAME, finished_display
from cogs.options import game_option
from cogs.screens.controls import Action
from cogs.transport import failures

_PROGRESS_EDITS = 5

_REVIEWABLE = replace(
    game_option.played(finished=True, kind="jinme"),
    none_found=later(
        "Reviews are for finished Jinmetori games, and you have none here yet. "
        "`/games replay` steps through a domino game."
    ),
    description=WHICH_GAME,
    kind=None,  # a domino game that is named by its number gets a refusal of its own
)


class Reviews(commands.Cog):
    @app_commands.command(
        name="review",
        description=later("The winning chances and turning points of a finished Jinmetori game"),
    )
    @_REVIEWABLE.option
    @with_context
    async def review_command(self, ctx: Context, game: str | None = None) -> None:
        await _review(ctx, await _REVIEWABLE.choose(ctx, game), review_screen.GRAPH)

    @on_click(Action.REVIEW, answers=True)
    async def open_review(self, ctx: Context) -> None:
        await _review(ctx, await ctx.open_match(), review_screen.GRAPH)

    @on_click(Action.REVIEW_POINT)
    async def turn_review_page(self, ctx: Context) -> None:
        await _review(ctx, await ctx.open_match(), int(ctx.choice))


async def _review(ctx: Context, match: Snapshot, page: int) -> None:
    if match.ruleset.name != "jinme":
        raise Denied(
            later("Only Jinmetori games have reviews. `/games replay` steps through a domino game.")
        )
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
    await ctx.edit_reply(review_screen.review(display, found, match.seat, page))
