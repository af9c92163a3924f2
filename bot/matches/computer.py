"""Plays the computer's turns, and those of players who are away."""

import asyncio
import logging
from collections.abc import Sequence
from random import Random

from bot.ai.levels import Level
from bot.ai.players import suggest
from bot.matches import play
from bot.matches.match import Match
from bot.matches.searches import Searches, Urgency
from bot.matches.service import Matches
from bot.matches.tasks import Tasks
from bot.store.errors import StorageError
from bot.store.rows import Notice

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10


class Computer:
    def __init__(self, matches: Matches, searches: Searches, random: Random) -> None:
        self._matches = matches
        self._searches = searches
        self._random = random
        self._tasks = Tasks()
        self._thinking: set[int] = set()

    async def resume(self) -> None:
        for game in await self._matches.store.games.awaiting_computer():
            self._start(game)

    async def close(self) -> None:
        await self._tasks.finish(0)

    def changed(self, match: Match, notices: Sequence[Notice]) -> None:
        if match.level_to_move:
            self._start(match.id)

    async def suggest(self, match: Match, level: Level) -> str:
        """A move for the seat whose turn it is, found from that seat's view alone."""
        assert match.game
        slow_and_alone = level is Level.HARD and match.is_solo
        return await self._searches.run(
            Urgency.ONE_WAITS if slow_and_alone else Urgency.PEOPLE_WAIT,
            suggest,
            match.ruleset.name,
            match.game.position.view(match.game.turn),
            level,
            self._random.getrandbits(32),
            self._searches.time_cap,
        )

    def _start(self, game: int) -> None:
        if game not in self._thinking and not self._tasks.closed:
            self._thinking.add(game)
            self._tasks.start(self._play_turns(game), f"game {game}: the computer")

    async def _play_turns(self, game: int) -> None:
        try:
            while level := (match := await self._matches.get(game)).level_to_move:
                move = await self._move(match, level)
                await self._matches.change(game, play.computer_move, match.turn_version, move)
        except Exception as error:
            # The computer has no clock, so nothing else would ever move this game on.
            if not isinstance(error, StorageError):
                log.exception("game %d: the computer's move failed", game)
            asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._start, game)
        finally:
            self._thinking.discard(game)

    async def _move(self, match: Match, level: Level) -> str:
        assert match.game
        try:
            return str(match.game.parse(await self.suggest(match, level)))
        except Exception as error:
            # A weak move is better than a stuck game. The error's text may name hidden tiles.
            log.error("game %d: the search failed with %s", match.id, type(error).__name__)
            return str(match.game.legal_moves[0])
