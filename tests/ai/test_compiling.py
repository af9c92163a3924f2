"""Where the machine code is kept, and when it is made again."""

import os
import shutil
import subprocess
import sys

import pytest

from bot.ai.jinme.engine import compiling

CALLER = """
from compiling import entry
from callee import number

@entry
def answer():
    return number()

print(answer(), sum(answer.stats.cache_hits.values()))
"""
CALLEE = "from compiling import inner\n@inner\ndef number():\n    return {}\n"


@pytest.fixture
def run(tmp_path):
    """A tiny engine of two modules. Gives its answer, and whether kept code gave it."""
    shutil.copy(compiling.__file__, tmp_path)
    (tmp_path / "caller.py").write_text(CALLER)

    def run(number, **settings):
        (tmp_path / "callee.py").write_text(CALLEE.format(number))
        command = [sys.executable, "-B", tmp_path / "caller.py"]
        return subprocess.check_output(command, env=os.environ | settings, text=True).split()

    return run


def test_kept_code_is_used_until_any_module_changes(run, tmp_path):
    kept = {"NUMBA_CACHE_DIR": str(tmp_path / "kept")}
    assert run(1, **kept) == ["1", "0"]
    assert run(1, **kept) == ["1", "1"]
    assert run(2, **kept) == ["2", "0"]


def test_the_search_works_where_nothing_can_be_written(run, tmp_path):
    blocked = tmp_path / "__pycache__"
    blocked.touch()  # a file, since permissions would not stop root
    assert run(1, **dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME"), str(blocked))) == [
        "1",
        "0",
    ]
