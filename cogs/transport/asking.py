"""Stops waiting for a request without cancelling it.

On a global 429 discord.py shuts a gate, and sleeps in that request's own task before it opens the
gate again. Were the task cancelled, every later request would hang.
"""

import asyncio
from collections.abc import Coroutine
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar

Result = TypeVar("Result")

SECONDS_TO_ASK = 1.5
"""How long a look-up may take while a command, which has three seconds, waits for it."""

_given_up: ContextVar[asyncio.Event | None] = ContextVar("given up", default=None)
_left_running: set[asyncio.Task[Any]] = set()


async def within(seconds: float, request: Coroutine[Any, Any, Result]) -> Result:
    """Raises TimeoutError after so long. From then on the request is not sent, or not again."""
    given_up, context = asyncio.Event(), copy_context()
    context.run(_given_up.set, given_up)
    task = asyncio.create_task(request, context=context)
    try:
        await asyncio.wait([task], timeout=seconds)
    finally:
        if not task.done():
            given_up.set()
            _left_running.add(task)
            task.add_done_callback(_forget)
    if not task.done():
        raise TimeoutError
    return task.result()


def is_given_up() -> bool:
    """Whether nobody waits any longer for the request that is about to be sent."""
    given_up = _given_up.get()
    return given_up is not None and given_up.is_set()


def _forget(task: asyncio.Task[Any]) -> None:
    _left_running.remove(task)
    if not task.cancelled():
        task.exception()  # or asyncio would log it
