"""Draws and encodes pictures in threads, so that the event loop never does."""

import asyncio
import logging
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from cogs.screens.screen import Download, Drawing

log = logging.getLogger(__name__)

_SHARED_PICTURES = 64  # they are shared only by the messages of one move


class Renderer:
    def __init__(self) -> None:
        # More threads would only take turns at the interpreter lock with the event loop.
        self._threads = ThreadPoolExecutor(1, "renderer")
        self._shared: LRUCache[Hashable, asyncio.Future[Download]] = LRUCache(_SHARED_PICTURES)

    async def render(self, drawings: Sequence[Drawing]) -> list[Download]:
        """No pictures at all if one fails: the game goes on in words."""
        try:
            return await asyncio.gather(*(asyncio.shield(self._start(d)) for d in drawings))
        except Exception:
            log.exception("a picture could not be drawn")
            for drawing in drawings:  # so that the next message tries again
                self._shared.pop(drawing.key, None)
            return []

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _start(self, drawing: Drawing) -> asyncio.Future[Download]:
        if drawing.key in self._shared:
            return self._shared[drawing.key]
        started = asyncio.get_running_loop().run_in_executor(self._threads, _render, drawing)
        if drawing.key is not None:
            self._shared[drawing.key] = started
        return started


def _render(drawing: Drawing) -> Download:
    picture = drawing.draw()
    return Download(f"{drawing.name}.png", picture.png(), picture.alt)
