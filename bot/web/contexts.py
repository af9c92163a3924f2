"""Keeps a socket's waiting apart from the bot's work.

A simulator such as simcord knows the bot's tasks by their context variables. It waits for those
tasks to end, and gives them its own clock and timers. So a socket idles in an empty context, and
all that it asks of the bot is run in the bot's.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextvars import Context, copy_context
from typing import Any, ParamSpec, TypeVar

Details = ParamSpec("Details")
Result = TypeVar("Result")


class BotContext:
    """The context in which it is made."""

    def __init__(self) -> None:
        self._context = copy_context()

    def run(self, work: Coroutine[Any, Any, Result]) -> Awaitable[Result]:
        return self._context.run(asyncio.create_task, work)

    def call(
        self, function: Callable[Details, object], *args: Details.args, **kwargs: Details.kwargs
    ) -> None:
        self._context.run(function, *args, **kwargs)


def run_apart(work: Coroutine[Any, Any, Result]) -> Awaitable[Result]:
    """In an empty context, which all that the work starts will inherit."""
    return Context().run(asyncio.create_task, work)
