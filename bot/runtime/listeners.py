"""Those who are told of something that has happened."""

import logging
from collections.abc import Callable
from typing import Generic, ParamSpec

log = logging.getLogger(__name__)
News = ParamSpec("News")


class Listeners(Generic[News]):
    """One listener's failure is logged, and touches neither the others nor whoever tells them."""

    def __init__(self) -> None:
        self._listeners: list[Callable[News, object]] = []

    def __bool__(self) -> bool:
        return bool(self._listeners)

    def add(self, *listeners: Callable[News, object]) -> None:
        self._listeners += listeners

    def remove(self, listener: Callable[News, object]) -> None:
        self._listeners.remove(listener)

    def tell(self, *args: News.args, **kwargs: News.kwargs) -> None:
        for listener in tuple(self._listeners):  # one may remove itself
            try:
                listener(*args, **kwargs)
            except Exception:
                log.exception("a listener failed")
