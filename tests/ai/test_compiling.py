"""Where the machine code is kept, and when it is made again."""

import os
import shutil
import subprocess
import sys
from unittest.mock import patch

import pytest

from bot.ai import bitsets, compiling
from bot.runtime.processes import Workers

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
    for module in (bitsets, compiling):
        shutil.copy(module.__file__, tmp_path)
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


def overwritten_in_part(data):
    """The file still unpickles, so only its checksum can tell."""
    at = len(data) // 4
    return data[:at] + bytes(range(64)) + data[at + 64 :]


DAMAGE = [
    ("nbi", lambda data: b""),
    ("nbi", lambda data: data[: len(data) // 2]),
    ("nbi", lambda data: b"garbage" * 50),
    ("nbc", lambda data: b""),
    ("nbc", lambda data: data[: len(data) // 2]),
    ("nbc", lambda data: b"garbage" * 50),
    ("nbc", overwritten_in_part),
]


def forty_two():
    return 42


def first_call(folder):
    """As in a new process. Gives the answer, and whether kept code gave it."""
    forty_two.__qualname__ = "forty_two"  # `entry` adds to it
    with patch("numba.config.CACHE_DIR", str(folder)):
        function = compiling.entry(forty_two)
        return function(), bool(function.stats.cache_hits)


def damage(folder, suffix, change):
    [path] = folder.rglob(f"*.{suffix}")
    path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(("suffix", "change"), DAMAGE)
def test_a_damaged_file_is_compiled_again_and_replaced(suffix, change, tmp_path, caplog):
    assert first_call(tmp_path) == (42, False)
    for _ in range(2):
        damage(tmp_path, suffix, change)
        assert first_call(tmp_path) == (42, False)
        assert first_call(tmp_path) == (42, True)
    [warning] = caplog.messages
    assert "damaged" in warning and str(tmp_path) in warning


def test_the_search_works_when_its_file_can_be_neither_read_nor_replaced(tmp_path, caplog):
    first_call(tmp_path)
    [index] = tmp_path.rglob("*.nbi")
    index.unlink()
    index.mkdir()  # since permissions would not stop root
    assert first_call(tmp_path) == (42, False)
    assert "could not be saved" in caplog.messages[-1]


async def test_a_worker_heals_the_cache_and_warns_in_the_bots_log(tmp_path, caplog):
    workers = Workers(1)
    try:
        await workers.run(first_call, tmp_path)
        damage(tmp_path, "nbc", overwritten_in_part)
        assert await workers.run(first_call, tmp_path) == (42, False)
        assert await workers.run(first_call, tmp_path) == (42, True)
    finally:
        workers.close()
    [warning] = caplog.messages
    assert "damaged" in warning
