"""The two ways in which a function is compiled."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))


def inner(function: Function) -> Function:
    """For a function that only compiled code calls."""
    return register_jitable(error_model="numpy")(function)


def entry(function: Function) -> Function:
    """For a function that Python calls too. Its machine code is kept on disk."""
    # numba names what it keeps after the function, and overlooks changes to the modules it calls.
    function.__qualname__ += "_" + sha256(_SOURCES).hexdigest()[:8]
    try:
        return cast(Function, njit(function, cache=True, nogil=True, error_model="numpy"))
    except RuntimeError:  # no folder may be written to, so each process compiles for itself
        return cast(Function, njit(function, nogil=True, error_model="numpy"))
