"""Compiles the search once for all of a test run's processes, which must not wait for it."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

ENGINE = Path(__file__).parents[2] / "bot/ai/jinme/engine"
PROGRAM = "from bot.ai.jinme.search import compile_search; compile_search()"


def compile_search():
    # Only numba can tell that its machine code is up to date, and asking it takes seconds.
    newest = max(path.stat().st_mtime_ns for path in ENGINE.glob("*.py"))
    done = ENGINE / "__pycache__" / f"{sys.implementation.cache_tag}-{version('numba')}-{newest}"
    done.parent.mkdir(exist_ok=True)
    with FileLock(done.with_name("compiling.lock")):
        if not done.exists():
            subprocess.run([sys.executable, "-c", PROGRAM], check=True, cwd=ENGINE.parents[3])
            done.touch()
