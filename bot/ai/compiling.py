"""The two ways in which a function is compiled, and the cache of its machine code."""

# numba's cache classes have no annotations.
# mypy: allow-untyped-calls

import logging
import pickle
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import CompileResultCacheImpl, FunctionCache
from numba.core.serialize import dumps
from numba.extending import register_jitable

log = logging.getLogger(__name__)
Function = TypeVar("Function", bound=Callable[..., Any])

_SHARED = ("compiling.py", "bitsets.py")


def inner(function: Function) -> Function:
    """For a function that only compiled code calls."""
    return register_jitable(error_model="numpy")(function)


def entry(function: Function) -> Function:
    """For a function that Python calls too. Its machine code is kept on disk."""
    # numba names what it keeps after the function, and overlooks changes to the modules it calls.
    function.__qualname__ += "_" + _digest(Path(function.__code__.co_filename).parent)
    compiled: Any = njit(function, nogil=True, error_model="numpy")
    with suppress(RuntimeError):  # no folder may be written to, so each process compiles for itself
        # This is what `cache=True` does. numba has no public way to give it another class.
        compiled._cache = _HealingCache(function)
    return cast(Function, compiled)


@cache
def _digest(engine: Path) -> str:
    """Of the modules in an engine's folder, and of those that every engine uses."""
    paths = [*sorted(engine.glob("*.py")), *map(Path(__file__).with_name, _SHARED)]
    return sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()[:8]


class _Checksummed(CompileResultCacheImpl):
    """Damaged machine code can unpickle without an error, and then crash the process."""

    def reduce(self, compiled: Any) -> tuple[bytes, bytes]:
        data = dumps(super().reduce(compiled))
        return sha256(data).digest(), data

    def rebuild(self, context: Any, stored: tuple[bytes, bytes]) -> Any:
        checksum, data = stored
        if sha256(data).digest() != checksum:
            raise ValueError("the checksum is wrong")
        return super().rebuild(context, pickle.loads(data))


class _HealingCache(FunctionCache):
    """numba's own cache raises on a file that it can't read or write, and does so on every call."""

    _impl_class = _Checksummed

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling a damaged file can raise anything
            _warn_once("the compiled search in %s is damaged; compiling it again", self.cache_path)
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        try:
            super().save_overload(signature, compiled)
        except Exception:  # a full disk, or a damaged index that could not be replaced
            _warn_once("the compiled search could not be saved in %s", self.cache_path)


@cache
def _warn_once(message: str, folder: str) -> None:
    log.warning(message, folder)
