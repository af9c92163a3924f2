"""Stores for drawn things, bounded by the bytes that they take. Threads share them."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import Any, ParamSpec, TypeVar

import cachetools
from cachetools.keys import hashkey

_ENTRY_OVERHEAD = 2_000  # Python's and Pillow's own objects take about this many bytes.

P = ParamSpec("P")
R = TypeVar("R")


class Cache(cachetools.LRUCache[Hashable, Any]):
    """Decorates pure functions whose results have a `weight` in bytes."""

    def __init__(self, limit: int) -> None:
        super().__init__(limit, lambda drawn: drawn.weight + _ENTRY_OVERHEAD)
        self._lock = Lock()

    def __call__(self, draw: Callable[P, R]) -> Callable[P, R]:
        return cachetools.cached(self, partial(hashkey, draw), self._lock)(draw)


cached = Cache(limit=20_000_000)
cached_words = Cache(limit=10_000_000)
"""Words have their own store, so that names cannot push out the shapes, which cost more to draw."""
