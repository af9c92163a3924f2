"""Plays the computer's turns, and those of players who are away, and gives hints."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.ai.levels import Level
from bot.ai.players import hint, move_while_compiling, suggest
from bot.matches.decisions import turns
from bot.matches.match import Match
from bot.matches.refusals import Denied
from bot.matches.service import Matches
from bot.rules.protocol import Move
from bot.runtime.searches import Dropped, Searches, Urgency
from bot.runtime.tasks import Tasks
from bot.runtime.worker import KeyedWorkers
from bot.store.rows import Notice
from bot.text.language import later

log = logging.getLogger(__name__)
Result = TypeVar("Result")

_RETRY_SECONDS = 10
_LONGEST_HINT = 6  # moves


@dataclass(frozen=True)
class _Question:
    match_id: int
    turn_version: int
    level: Level | None  # None for a hint


class Computer:
    def __init__(self, matches: Matches, searches: Searches, random: Random) -> None:
        self._matches = matches
        self._searches = searches
        self._random = random
        self._tasks = Tasks()
        # The computer has no clock, so nothing but a retry would move its game on.
        self._workers = KeyedWorkers(
            "game {}: the computer's move", self._play_turn, self._tasks, _RETRY_SECONDS
        )
        self._asked: WeakValueDictionary[int, _Question] = WeakValueDictionary()

    async def resume(self) -> None:
        for match_id in await self._matches.store.games.awaiting_computer():
            self._workers.wake(match_id)

    async def close(self) -> None:
        await self._tasks.finish(0)

    def changed(self, match: Match, notices: Sequence[Notice]) -> None:
        asked = self._asked.get(match.id)
        if asked and (asked.turn_version != match.turn_version or not match.is_open):
            self._searches.drop(asked)
        if match.level_to_move:
            self._workers.wake(match.id)

    async def hint(self, match: Match) -> tuple[Move, ...]:
        """A good move and its line, from the mover's view alone."""
        assert match.game
        view = match.game.position.view(match.game.turn)
        search = partial(hint, match.ruleset.name, view, self._searches.time_cap)
        try:
            line = await self._ask(match, None, search)
        except Dropped:
            raise Denied(later("The game moved on while I was thinking.")) from None
        return line[:_LONGEST_HINT]

    async def _search(self, match: Match, level: Level) -> str:
        assert match.game
        kind, seed = match.ruleset.name, self._random.getrandbits(32)
        view = match.game.position.view(match.game.turn)
        if level is Level.EASY:
            return suggest(kind, view, Level.EASY, seed)  # quicker than asking a worker
        search = partial(suggest, kind, view, level, seed, self._searches.time_cap)
        return await self._ask(match, level, search)

    async def _ask(self, match: Match, level: Level | None, search: Callable[[], Result]) -> Result:
        question = _Question(match.id, match.turn_version, level)
        if self._asked.get(match.id) == question:
            question = self._asked[match.id]
        self._asked[match.id] = question
        await self._searches.compiled(match.ruleset.name)
        slow_and_alone = level in (None, Level.HARD, Level.MASTER) and match.is_solo
        return await self._searches.run(
            Urgency.ONE_WAITS if slow_and_alone else Urgency.PEOPLE_WAIT,
            search,
            member=None if match.host is None else match.people[match.host].user_id,
            key=question,
        )

    def _move_without_waiting(self, match: Match, level: Level) -> str | None:
        """So that a first game, such as the demo's, does not wait for the search to compile."""
        assert match.game
        game, kind = match.game, match.ruleset.name
        if not self._searches.is_compiling(kind):
            return None
        view, seed = game.position.view(game.turn), self._random.getrandbits(32)
        return move_while_compiling(kind, view, level, len(game.plies), seed)

    async def _play_turn(self, match_id: int) -> None:
        """Its move is a change like any other, which wakes the worker if it is to move again."""
        match = await self._matches.get(match_id)
        if level := match.level_to_move:
            with suppress(Dropped):
                text = await self._move(match, level)
                await self._matches.change(match_id, turns.computer_move, match.turn_version, text)

    async def _move(self, match: Match, level: Level) -> str:
        assert match.game
        try:
            text = self._move_without_waiting(match, level) or await self._search(match, level)
            return str(match.game.parse(text))
        except Dropped:
            raise
        except Exception as error:
            # A weak move is better than a stuck game. The error's text may name hidden tiles.
            log.error("game %d: the search failed with %s", match.id, type(error).__name__)
            return str(match.game.legal_moves[0])
