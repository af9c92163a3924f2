"""Draws GIFs in the search processes, each once however many ask for it."""

from collections.abc import Hashable

from cachetools import LRUCache

from bot.render.animation import LIMIT
from bot.rules.game import Game
from bot.rules.records import Record
from bot.runtime.searches import Searches, Urgency
from cogs.history.animation_screen import animate
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of


class Animations:
    def __init__(self, searches: Searches) -> None:
        self._searches = searches
        self._recent: LRUCache[Hashable, bytes] = LRUCache(LIMIT, getsizeof=len)

    async def of(self, display: MatchDisplay, game: Game, span: range, member: int) -> bytes:
        match, look = display.match, display.look
        key = animate, match.id, span, look
        if (gif := self._recent.get(key)) is None:
            record = Record.of(game, display.plain_names).to_json()
            gif = self._recent[key] = await self._searches.run(
                Urgency.BACKGROUND,
                animate,
                kind_of(match),
                record,
                span,
                look,
                member=member,
                key=key,
            )
        return gif
