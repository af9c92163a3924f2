"""One page's analysis board. A question is answered with several frames, as the answer sharpens."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.matches.refusals import Denied, MovedOn
from bot.play.analysis import AnalysedGame
from bot.play.failures import apology
from bot.rules.refusals import Refusal
from bot.text.language import later
from bot.web import frames, limits
from bot.web.board import Board
from bot.web.closing import Closing
from bot.web.contexts import BotContext

Work = Callable[[AnalysedGame, frames.Analyse], Awaitable[None]]


class AnalysisBoard:
    """Its work runs among `tasks`, so that it ends with the visit and no other request waits."""

    def __init__(
        self,
        board: Board,
        send: Callable[[str], Awaitable[None]],
        bot: BotContext,
        tasks: asyncio.TaskGroup,
    ) -> None:
        self._board = board
        self._send = send
        self._bot = bot
        self._tasks = tasks
        self._game: AnalysedGame | None = None
        self._reviewing: asyncio.Task[None] | None = None
        self._answering: asyncio.Task[None] | None = None

    def ask(self, request: frames.Analyse) -> None:
        """The last question is dropped."""
        if not self._game or self._game.match_id != self._board.match_id:
            self._game = self._board.analysed_game()
            if self._reviewing:
                self._reviewing.cancel()
            self._reviewing = None
        if self._answering:
            self._answering.cancel()
        self._answering = self._start(self._answer, request)

    def _start(self, work: Work, request: frames.Analyse) -> asyncio.Task[None]:
        game = self._game
        assert game

        async def in_the_bots_context() -> None:
            await self._bot.run(self._or_refuse(work, game, request))

        return self._tasks.create_task(in_the_bots_context())

    async def _or_refuse(self, work: Work, game: AnalysedGame, request: frames.Analyse) -> None:
        try:
            await work(game, request)
            return
        except Closing:
            raise
        except Refusal as error:
            refusal = error
        except Exception as error:
            refusal = apology(error, f"the analysis of game {game.match_id}")
        await self._send(frames.no_analysis(request.id, refusal, self._board.language))

    async def _answer(self, game: AnalysedGame, request: frames.Analyse) -> None:
        if request.game != game.match_id:
            raise MovedOn
        if len(request.line) > limits.MOVES_IN_A_LINE:
            reason = later("A line of your own can have {most} moves.")
            raise Denied(reason, most=limits.MOVES_IN_A_LINE)
        await game.finished_game()
        is_reviewing = self._reviewing and not self._reviewing.done()
        if (request.lacks_review or not game.review) and not is_reviewing:
            self._reviewing = self._start(self._review, request)
        words = await self._board.wording(game.match_id)
        async for found in game.findings(request.ply, request.line):
            await self._send(frames.analysis(request.id, found, game.review, words))

    async def _review(self, game: AnalysedGame, request: frames.Analyse) -> None:
        async def tell(done: int, total: int) -> None:
            await self._send(frames.progress(game.match_id, done, total, self._board.language))

        review = await game.make_review(tell)
        await self._send(frames.review(review, await self._board.wording(game.match_id)))
