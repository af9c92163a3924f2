"""Draws and encodes pictures, without holding up the event loop for long."""

import asyncio
import logging
from collections.abc import Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor

from cachetools import LRUCache

from cogs.screens.screen import Download, Drawing

log = logging.getLogger(__name__)

_SHARED_PICTURES = 64  # they are shared only by the messages of one move
_QUICK_ONES_IN_A_ROW = 2


class Renderer:
    """A quick picture is drawn on the event loop, and any other in a thread.

    Pillow lets go of the interpreter lock at each stamp. With two threads taking turns at it that
    often, a move would cost a third more CPU time.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "renderer")
        self._quick_ones = asyncio.Semaphore(_QUICK_ONES_IN_A_ROW)
        self._shared: LRUCache[Hashable, Download] = LRUCache(_SHARED_PICTURES)

    async def render(self, drawings: Sequence[Drawing]) -> list[Download]:
        """No pictures at all if one fails: the game goes on in words."""
        try:
            return [await self._rendered(drawing) for drawing in drawings]
        except Exception:
            log.exception("a picture could not be drawn")
            return []

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _rendered(self, drawing: Drawing) -> Download:
        if not drawing.is_quick:
            return await asyncio.get_running_loop().run_in_executor(self._thread, _render, drawing)
        async with self._quick_ones:
            download = self._shared.get(drawing.key) or _render(drawing)
            if drawing.key is not None:
                self._shared[drawing.key] = download
            await asyncio.sleep(0)  # so that clicks get their turn before more are drawn
        return download


def _render(drawing: Drawing) -> Download:
    picture = drawing.draw()
    return Download(f"{drawing.name}.png", picture.png(), picture.alt)
