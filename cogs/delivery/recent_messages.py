"""Knows when a game's message has been pushed up the channel."""

from collections import deque
from collections.abc import Container

from cachetools import LRUCache

BURIED_AFTER = 5

_REMEMBERED = 12  # more than that, since some will be deleted again
_CHANNELS = 10_000


class RecentMessages:
    def __init__(self) -> None:
        self.gaps = 0  # how often events may have been missed: at the start, and in outages
        self._latest: LRUCache[int, deque[int]] = LRUCache(_CHANNELS)

    def posted(self, channel_id: int, message_id: int) -> None:
        self._latest.setdefault(channel_id, deque(maxlen=_REMEMBERED)).append(message_id)

    def deleted(self, channel_id: int, message_id: int) -> None:
        if message_id in (latest := self._latest.get(channel_id, deque())):
            latest.remove(message_id)

    def buries(self, channel_id: int, message_id: int, ignoring: Container[int | None]) -> bool:
        latest = self._latest.get(channel_id, ())
        return sum(m > message_id and m not in ignoring for m in latest) >= BURIED_AFTER
