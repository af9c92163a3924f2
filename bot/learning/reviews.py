"""Has a finished game analysed, once, and any one position on request."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.ai import players
from bot.ai.analysis import Analysis, Candidate
from bot.learning.judgement import JudgedMove, Review
from bot.learning.replay import at_each_ply
from bot.rules.game import Game
from bot.rules.protocol import Move
from bot.runtime.searches import Searches, Urgency
from bot.store import Store
from bot.store.errors import StorageError
from bot.store.reviews import StoredCandidate

log = logging.getLogger(__name__)

Progress = Callable[[int, int], Awaitable[None]]
"""Is told how many moves are done, and of how many, while some are still to do."""


_REMEMBERED_MOVES, _REMEMBERED_SECONDS = 3_000, 15 * 60


@dataclass
class _Run:
    """Whoever asks for a review takes a turn at its next move, so it needs no owner."""

    game: Game
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    replaying: asyncio.Lock = field(default_factory=asyncio.Lock)
    games: list[Game] = field(default_factory=list)  # at each ply
    analyses: list[Analysis] = field(default_factory=list)
    review: Review | None = None

    async def replayed(self) -> list[Game]:
        async with self.replaying:
            self.games = self.games or await asyncio.to_thread(list, at_each_ply(self.game))
        return self.games

    def size(self) -> int:
        return min(1 + len(self.game.plies), _REMEMBERED_MOVES)


class Reviews:
    def __init__(self, store: Store, searches: Searches) -> None:
        self._store = store.reviews
        self._searches = searches
        self._runs: WeakValueDictionary[int, _Run] = WeakValueDictionary()
        # It keeps the latest runs alive, so that turning a page replays nothing.
        self._recent: TTLCache[int, _Run] = TTLCache(
            _REMEMBERED_MOVES, _REMEMBERED_SECONDS, getsizeof=_Run.size
        )

    async def at_each_ply(self, match_id: int, game: Game) -> Sequence[Game]:
        return await self._run(match_id, game).replayed()

    async def of(
        self,
        match_id: int,
        game: Game,
        progress: Progress | None = None,
        member: int | None = None,
    ) -> Review:
        """The searches take the member's turns in the queue."""
        run = self._run(match_id, game)
        games, done, total = await run.replayed(), run.analyses, len(game.plies)
        if not run.review and (stored := await self._store.load(match_id)):
            run.review = await asyncio.to_thread(_restored, games, stored)
        while not run.review:
            if progress and len(done) < total:
                await progress(len(done), total)
            async with run.lock:
                if (ply := len(done)) < total:
                    judged = await self.judge(games[ply], game.plies[ply].move, member)
                    done.append(judged.analysis)
                if len(done) == total and not run.review:
                    await self._save(match_id, review := Review.of(games, done))
                    run.review = review
        return run.review

    async def judge(
        self,
        game: Game,
        move: Move,
        member: int | None = None,
        urgency: Urgency = Urgency.BACKGROUND,
    ) -> JudgedMove:
        """A legal move in a game, judged as a review would judge it."""
        return JudgedMove(game, move, await self.analyse(game, None, (move,), member, urgency))

    async def instead_of(self, first: JudgedMove, move: Move, member: int) -> JudgedMove:
        """Another move in its place. One that the review has weighed keeps its figures."""
        if any(candidate.move == move for candidate in first.analysis.candidates):
            return JudgedMove(first.before, move, first.analysis)
        return await self.judge(first.before, move, member, Urgency.ONE_WAITS)

    async def analyse(
        self,
        game: Game,
        depth: int | None = None,
        include: Sequence[Move] = (),
        member: int | None = None,
        urgency: Urgency = Urgency.BACKGROUND,
    ) -> Analysis:
        """What the seat to move can tell from its own view, by default at a review's depth."""
        searches, kind = self._searches, game.ruleset.name
        await searches.compiled(kind)
        view, answer = game.position.view(game.turn), None
        steps = players.analysis_steps(kind, view, depth, include, searches.time_cap)
        while True:
            try:
                search = steps.send(answer)
            except StopIteration as end:
                analysis: Analysis = end.value
                return analysis
            answer = await searches.run(urgency, search, member=member)

    def _run(self, match_id: int, game: Game) -> _Run:
        run = self._runs.get(match_id)
        if not run or run.game != game:  # an erased game's number may be given again
            run = self._runs[match_id] = _Run(game)
        self._recent[match_id] = run
        return run

    async def _save(self, match_id: int, review: Review) -> None:
        """One that can't be stored is shown all the same, and made again another time."""
        analyses = [list(map(_stored, move.analysis.candidates)) for move in review.moves]
        losses = [review.average_loss(seat) for seat in range(review.game.seats)]
        try:
            await self._store.save(match_id, analyses, losses)
        except StorageError as error:
            log.error("game %d: its review could not be stored: %s", match_id, error)


def _stored(candidate: Candidate) -> StoredCandidate:
    line = [str(move) for move in candidate.line]
    return StoredCandidate(line, candidate.chance, candidate.noise, candidate.proved)


def _restored(games: Sequence[Game], stored: Sequence[Sequence[StoredCandidate]]) -> Review:
    analyses = [
        Analysis(tuple(_candidate(game, candidate) for candidate in candidates))
        for game, candidates in zip(games[:-1], stored, strict=True)
    ]
    return Review.of(games, analyses)


def _candidate(game: Game, stored: StoredCandidate) -> Candidate:
    line = [game.parse(stored.line[0])]
    for text in stored.line[1:]:
        game = game.play(line[-1])
        line.append(game.parse(text))
    return Candidate(line[0], stored.chance, stored.noise, tuple(line), stored.proved)
