"""Tells those who follow a match that it has changed."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from bot.matches.match import Match
from bot.matches.service import Matches
from bot.store.rows import Notice


class Feed:
    """A follower is only told to look again, so a slow one skips to the latest."""

    def __init__(self, matches: Matches) -> None:
        self._followers: dict[int, set[asyncio.Event]] = defaultdict(set)
        matches.listeners.add(self._changed)
        matches.erased.add(self.touch)
        matches.time.listeners.add(self.touch_all)

    @contextmanager
    def following(self, match_id: int) -> Iterator[asyncio.Event]:
        """The event is set at each change, also of the clock or in the match's rematch."""
        changed = asyncio.Event()
        self._followers[match_id].add(changed)
        try:
            yield changed
        finally:
            self._followers[match_id].remove(changed)
            if not self._followers[match_id]:
                del self._followers[match_id]

    def touch(self, match_ids: Iterable[int]) -> None:
        for match_id in match_ids:
            for changed in self._followers.get(match_id, ()):
                changed.set()

    def touch_all(self) -> None:
        self.touch(self._followers)

    def _changed(self, match: Match, notices: Sequence[Notice]) -> None:
        self.touch(filter(None, (match.id, match.rematch_of)))
