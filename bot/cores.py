"""Which processor cores the bot and its search workers run on. Only Linux lets them choose."""

import os
from contextlib import suppress
from pathlib import Path

ALLOWED = frozenset(os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else ())
"""As the operator started the process."""

_CORE_FIELD = 36  # in /proc/self/stat, counted from after the program's name


def keep_to(cores: frozenset[int]) -> None:
    """For this thread, and the threads and processes that it starts."""
    if hasattr(os, "sched_setaffinity"):
        with suppress(OSError):
            os.sched_setaffinity(0, cores)


def stay_on_this_core() -> None:
    """Python runs one thread at a time, and passing that turn between cores slows every move."""
    with suppress(OSError):
        fields = Path("/proc/self/stat").read_bytes().rpartition(b")")[2].split()
        keep_to(frozenset({int(fields[_CORE_FIELD])}))
