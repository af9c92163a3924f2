"""Compiles the searches once for all of a test run's processes, which must not wait for it."""

import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

AI = Path(__file__).parents[2] / "bot/ai"


def compile_search():
    for game in ("domino", "jinme"):
        # Only numba can tell that its machine code is up to date, and asking it takes seconds.
        engine = AI / game / "engine"
        sources = [*engine.glob("*.py"), AI / "bitsets.py", AI / "compiling.py"]
        newest = max(path.stat().st_mtime_ns for path in sources)
        name = f"{sys.implementation.cache_tag}-{version('numba')}-{newest}"
        done = engine / "__pycache__" / name
        done.parent.mkdir(exist_ok=True)
        with FileLock(done.with_name("compiling.lock")):
            if not done.exists():
                program = f"from bot.ai.players import compile_search; compile_search({game!r})"
                subprocess.run([sys.executable, "-c", program], check=True, cwd=AI.parents[1])
                done.touch()
