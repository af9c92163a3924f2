"""Stores for drawn things, bounded by the bytes that they take."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, Protocol, TypeVar, cast

_ENTRY_OVERHEAD = 2_000  # Python's and Pillow's own objects, roughly


class Weighed(Protocol):
    @property
    def weight(self) -> int:
        """Its pixels' size in bytes."""


P = ParamSpec("P")
W = TypeVar("W", bound=Weighed)


class Cache:
    """Forgets what was used longest ago. Threads may share it."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.weight = 0
        self._entries: OrderedDict[Hashable, Weighed] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, W]) -> Callable[P, W]:
        """Decorates a pure function of hashable arguments."""

        @wraps(draw)
        def remembered(*args: Any, **named: Any) -> W:
            key = (draw, args, *named.items())
            with self._lock:
                if (found := self._entries.get(key)) is not None:
                    self._entries.move_to_end(key)
                    return cast(W, found)
            drawn = draw(*args, **named)
            self._keep(key, drawn)
            return drawn

        return remembered

    def _keep(self, key: Hashable, drawn: Weighed) -> None:
        with self._lock:
            if self._entries.setdefault(key, drawn) is drawn:
                self.weight += drawn.weight + _ENTRY_OVERHEAD
            while self.weight > self.limit:
                self.weight -= self._entries.popitem(last=False)[1].weight + _ENTRY_OVERHEAD


cached = Cache(limit=20_000_000)
cached_words = Cache(limit=10_000_000)
"""Apart, so that a crowd of names cannot push out the shapes, which cost more to draw."""
