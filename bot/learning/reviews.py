"""Has a finished game analysed, once, and any one position on request."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

from bot.ai import players
from bot.ai.analysis import Analysis, Candidate
from bot.learning.judgement import JudgedMove, Review
from bot.learning.replay import at_each_ply
from bot.rules.game import Game
from bot.rules.protocol import Move
from bot.runtime.searches import Searches, Urgency
from bot.store import Store
from bot.store.reviews import StoredCandidate

Progress = Callable[[int, int], Awaitable[None]]
"""Is told how many moves are done, and of how many, while some are still to do."""


@dataclass
class _Run:
    """Whoever asks for a review takes a turn at its next move, so it needs no owner."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    analyses: list[Analysis] = field(default_factory=list)


class Reviews:
    def __init__(self, store: Store, searches: Searches) -> None:
        self._store = store.reviews
        self._searches = searches
        self._runs: WeakValueDictionary[int, _Run] = WeakValueDictionary()

    async def of(
        self,
        match_id: int,
        game: Game,
        progress: Progress | None = None,
        member: int | None = None,
    ) -> Review:
        """The searches take the member's turns in the queue."""
        run = self._runs.setdefault(match_id, _Run())
        games = await asyncio.to_thread(list, at_each_ply(game))
        if stored := await self._store.load(match_id):
            return await asyncio.to_thread(_restored, games, stored)
        done, total = run.analyses, len(game.plies)
        while len(done) < total:
            if progress:
                await progress(len(done), total)
            async with run.lock:
                if (ply := len(done)) < total:
                    judged = await self.judge(games[ply], game.plies[ply].move, member)
                    done.append(judged.analysis)
                    if len(done) == total:
                        await self._save(match_id, Review.of(games, done))
        return Review.of(games, done)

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
        search = partial(players.analyse, kind, game.position.view(game.turn), depth, include)
        return await searches.run(urgency, search, searches.time_cap, member=member)

    async def _save(self, match_id: int, review: Review) -> None:
        analyses = [list(map(_stored, move.analysis.candidates)) for move in review.moves]
        losses = [review.average_loss(seat) for seat in range(review.game.seats)]
        await self._store.save(match_id, analyses, losses)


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
