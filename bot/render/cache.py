"""Stores for drawn things, bounded by the bytes that they take. Threads share them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar

_ENTRY_OVERHEAD = 2_000  # Python's and Pillow's own objects take about this many bytes.

P = ParamSpec("P")
R = TypeVar("R")


class Cache:
    """Decorates pure functions whose results have a `weight` in bytes.

    A picture makes some hundred look-ups, and those of cachetools cost more than its stamps.
    """

    def __init__(self, limit: int) -> None:
        self.maxsize, self.currsize = limit, 0
        self._entries: OrderedDict[Hashable, Any] = OrderedDict()  # the least used first
        self._lock = Lock()

    def __call__(self, draw: Callable[P, R]) -> Callable[P, R]:
        entries = self._entries

        @wraps(draw)
        def look_up(*args: P.args, **kwargs: P.kwargs) -> R:
            key = (draw, args, *kwargs.items()) if kwargs else (draw, args)
            try:
                entries.move_to_end(key)
                drawn: R = entries[key]
            except KeyError:
                drawn = draw(*args, **kwargs)
                self._keep(key, drawn)
            return drawn

        return look_up

    def _keep(self, key: Hashable, drawn: Any) -> None:
        with self._lock:
            if self._entries.setdefault(key, drawn) is drawn:
                self.currsize += drawn.weight + _ENTRY_OVERHEAD
            while self.currsize > self.maxsize:
                self.currsize -= self._entries.popitem(last=False)[1].weight + _ENTRY_OVERHEAD


cached = Cache(limit=24_000_000)
cached_words = Cache(limit=10_000_000)
"""Words have their own store, so that names cannot push out the shapes, which cost more to draw."""
