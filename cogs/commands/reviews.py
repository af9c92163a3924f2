"""`/games review`."""

from contextlib import suppress
from dataclasses import replace

from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.text.language import later
from cogs.commands import choosing
from cogs.commands.exchange import AnswerLost, Exchange
from cogs.commands.replays import WHICH_GAME, finished_stage
from cogs.commands.routing import Option, click, slash
from cogs.delivery import failures
from cogs.screens import review
from cogs.screens.controls import Action

_PROGRESS_EDITS = 5

_REVIEWABLE = replace(
    choosing.played(finished=True, kind="jinme"),
    none_found=later(
        "Reviews are for finished Jinmetori games, and you have none in this server yet. "
        "`/games replay` steps through a domino game."
    ),
    kind=None,  # a domino game that is named by its number gets a refusal of its own
)


@slash(
    "games review",
    later("The winning chances and turning points of a finished Jinmetori game"),
    game=Option(WHICH_GAME, complete=_REVIEWABLE.complete),
)
async def review_command(exchange: Exchange, game: str | None = None) -> None:
    await _review(exchange, await _REVIEWABLE.choose(exchange, game), review.GRAPH)


@click(Action.REVIEW, answers=True)
async def open_review(exchange: Exchange) -> None:
    await _review(exchange, await exchange.open_match(), review.GRAPH)


@click(Action.REVIEW_POINT)
async def turn_page(exchange: Exchange) -> None:
    await _review(exchange, await exchange.open_match(), int(exchange.choice))


async def _review(exchange: Exchange, match: Match, page: int) -> None:
    if match.ruleset.name != "jinme":
        raise Denied(
            later("Only Jinmetori games have reviews. `/games replay` steps through a domino game.")
        )
    stage = finished_stage(exchange, match)
    if not stage.game.plies:
        raise Denied(later("That game had no moves to review."))
    shown = None

    async def show_progress(done: int, total: int) -> None:
        nonlocal shown
        if shown != (part := _PROGRESS_EDITS * done // total):
            shown = part
            # The analysis is worth finishing even if this message is gone: it is kept.
            with suppress(AnswerLost, *failures.REQUEST_FAILED):
                await exchange.replace(review.progress(stage, done, total))

    found = await exchange.app.reviews.of(match, show_progress)
    await exchange.replace(review.review(stage, found, page))
