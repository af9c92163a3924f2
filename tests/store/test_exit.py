import subprocess
import sys

OPEN_AND_FORGET = """
import asyncio
from pathlib import Path
from bot.store import Store

store = Store(Path("games.db"))
asyncio.run(store.database.open())
"""


def test_a_program_that_never_closes_the_database_still_exits(tmp_path):
    finished = subprocess.run([sys.executable, "-c", OPEN_AND_FORGET], cwd=tmp_path, timeout=120)

    assert finished.returncode == 0 and (tmp_path / "games.db").exists()
