"""Analyses a finished Jinmetori game, once."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from weakref import WeakValueDictionary

from bot.ai.jinme.review import Assessment, TurningPoint, assess, turning_points
from bot.rules import jinme
from bot.rules.game import Game
from bot.rules.jinme import Position
from bot.runtime.searches import Searches, Urgency
from bot.store import Store
from bot.store.reviews import Judgement

Progress = Callable[[int, int], Awaitable[None]]
"""Is told how many positions are done, and of how many, while some are still to do."""


@dataclass(frozen=True)
class Review:
    positions: Sequence[Position]  # from the empty board
    chances: Sequence[float]  # Black's, in each
    turning_points: Sequence[TurningPoint]


@dataclass
class _Run:
    """Whoever asks for a review takes a turn at its next position, so it needs no owner."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    judged: list[Judgement] = field(default_factory=list)


class Reviews:
    def __init__(self, store: Store, searches: Searches) -> None:
        self._store = store.reviews
        self._searches = searches
        self._runs: WeakValueDictionary[int, _Run] = WeakValueDictionary()

    async def of(
        self,
        match_id: int,
        game: Game,
        progress: Progress,
        seat: int | None = None,
        member: int | None = None,
    ) -> Review:
        """The seat's turning points come first. The searches take the member's turns."""
        positions = _positions(game)
        run = self._runs.setdefault(match_id, _Run())
        judged = await self._store.load(match_id) or run.judged
        while len(judged) < len(positions):
            await progress(len(judged), len(positions))
            async with run.lock:
                if len(judged) < len(positions):
                    judged.append(await self._judge(positions[len(judged)], member))
                    if len(judged) == len(positions):
                        await self._store.save(match_id, judged)
        assessments = [
            Assessment(chance, position.parse(best) if best else None, proved)
            for position, (chance, best, proved) in zip(positions, judged, strict=True)
        ]
        chances = [assessment.black_chance for assessment in assessments]
        return Review(positions, chances, turning_points(positions, assessments, seat))

    async def _judge(self, position: Position, member: int | None) -> Judgement:
        searches = self._searches
        await searches.compiled()
        found = await searches.run(
            Urgency.BACKGROUND, assess, position, searches.time_cap, member=member
        )
        return Judgement(found.black_chance, str(found.best) if found.best else None, found.proved)


def _positions(game: Game) -> list[Position]:
    moves = (ply.move for ply in game.plies if isinstance(ply.move, jinme.Move))
    return list(accumulate(moves, Position.play, initial=jinme.start(**game.options)))
