"""Keeps the search's machine code on disk, for tests whose processes must not wait for it."""

import subprocess
import sys
from functools import cache


@cache
def compile_search():
    program = "from bot.ai.jinme.search import compile_search; compile_search()"
    subprocess.run([sys.executable, "-c", program], check=True)
