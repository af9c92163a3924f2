"""`mirrorfence backup` and `mirrorfence restore`, mostly on a database whose bot was killed."""

import asyncio
import gzip
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.store import Store
from bot.store.errors import UnusableDatabase

BACKUP = Path("backup.db")
FIRST_SCHEMA = Path(__file__).parents[1] / "store" / "data" / "schema-1.sql"


async def opened(path, *numbers):
    database = Store(path).database
    await database.open()
    await database.write(("INSERT INTO settings VALUES ('member', ?, '{}')", (n,)) for n in numbers)
    return database


async def stored_in(path):
    database = await opened(path)
    assert await database.column("PRAGMA integrity_check") == ["ok"]
    found = await database.column("SELECT id FROM settings ORDER BY id")
    await database.close()
    return found


def files_of(database):
    files = database.parent.glob(f"{database.name}*")
    return {file: file.read_bytes() for file in files if file.suffix != ".lock"}


@pytest.fixture
async def killed(database):
    """Its backup holds 1. It also holds 2, which is only in the -wal file that was left behind."""
    await (await opened(database, 1)).close()
    assert main(["backup", str(BACKUP)]) == 0
    live = await opened(database, 2)
    as_left = files_of(database)
    await live.close()
    for file, content in as_left.items():
        file.write_bytes(content)
    return database


async def test_a_restore_keeps_what_it_replaces_and_can_be_undone(killed, capsys):
    backup = BACKUP.read_bytes()
    assert main(["restore", str(BACKUP)]) == 0
    assert f"kept as {killed}.replaced-1:" in capsys.readouterr().out
    assert await stored_in(killed) == [1] and BACKUP.read_bytes() == backup

    assert main(["restore", f"{killed}.replaced-1"]) == 0
    assert await stored_in(killed) == [1, 2]
    assert await stored_in(Path(f"{killed}.replaced-2")) == [1]


async def test_a_backup_copied_over_it_is_refused_with_advice_that_works(killed, capsys):
    shutil.move(BACKUP, killed)
    before = files_of(killed)
    with pytest.raises(UnusableDatabase, match=f"`mirrorfence restore {killed}`"):
        await opened(killed)
    assert main(["backup", "another.db"]) == 1 and "old file" in capsys.readouterr().err
    assert files_of(killed) == before

    assert main(["restore", str(killed)]) == 0
    assert await stored_in(killed) == [1]


async def test_moving_it_without_its_wal_loses_no_move(killed):
    moved = killed.rename("moved.db")
    with pytest.raises(UnusableDatabase, match="Put it back"):
        await opened(killed)
    moved.rename(killed)
    assert await stored_in(killed) == [1, 2]


def running(sql, *, anew=False):
    def spoil(path):
        if anew:
            path.unlink()
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(sql)

    return spoil


def changing(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "No such file"),
        (changing(lambda data: b""), "it is empty"),
        (changing(gzip.compress), "Unpack it"),
        (changing(lambda data: data[:-4096]), "cut short"),
        (changing(lambda data: data[:-1]), "cut short"),
        (changing(lambda data: data.replace(b"\n", b"\r\n")), "damaged"),
        (changing(lambda data: data[:8192] + bytes(4096) + data[12288:]), "damaged"),
        (running("PRAGMA user_version = 1000"), "newer version of Mirror & Fence, 1.1000"),
        (running("CREATE TABLE recipes (name)", anew=True), "another program"),
        (running("VACUUM", anew=True), "holds nothing"),
    ],
)
async def test_a_bad_backup_changes_nothing(killed, capsys, spoil, cause):
    spoil(BACKUP)
    before = files_of(killed)
    assert main(["restore", str(BACKUP)]) == 1
    assert cause in capsys.readouterr().err
    assert files_of(killed) == before and not list(killed.parent.glob("tmp*"))


async def test_a_damaged_database_is_replaced_and_kept(killed):
    killed.write_text("Dear diary")
    assert main(["restore", str(BACKUP)]) == 0
    assert await stored_in(killed) == [1]
    assert Path(f"{killed}.replaced-1").read_text() == "Dear diary"


async def test_a_backup_of_the_first_schema_goes_onto_a_new_machine(database, monkeypatch, capsys):
    running(FIRST_SCHEMA.read_text(encoding="utf-8"))(BACKUP)
    monkeypatch.setenv("MIRRORFENCE_DATABASE", str(path := database.parent / "new" / "games.db"))
    assert main(["restore", str(BACKUP)]) == 0
    said = capsys.readouterr().out
    assert "Games: 6, open: 3. The last was played at 20" in said and "kept as" not in said
    assert await stored_in(path)


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev/stdin")
async def test_a_backup_may_come_through_a_pipe(killed):
    command = [sys.executable, "-m", "bot", "restore", "/dev/stdin"]
    await asyncio.to_thread(subprocess.run, command, input=BACKUP.read_bytes(), check=True)
    assert await stored_in(killed) == [1]


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="needs root")
async def test_roots_restore_belongs_to_the_bots_user(killed):
    os.chown(killed, 10001, 10001)
    assert main(["restore", str(BACKUP)]) == 0
    assert (killed.stat().st_uid, killed.stat().st_mode & 0o777) == (10001, 0o600)


async def test_a_backup_says_when_it_replaces_a_file(killed, capsys):
    assert main(["backup", "new.db"]) == 0
    assert "replacing" not in capsys.readouterr().out
    os.utime(BACKUP, (86400, 86400))
    assert main(["backup", str(BACKUP)]) == 0
    assert "replacing the file of 1970-01-02 00:00 UTC" in capsys.readouterr().out
    assert await stored_in(BACKUP) == [1, 2]


@pytest.mark.parametrize("suffix", ["", "-wal", ".lock"])
async def test_a_backup_never_replaces_the_databases_own_files(killed, capsys, suffix):
    assert main(["backup", f"{killed}{suffix}"]) == 1
    assert "own files" in capsys.readouterr().err
    assert await stored_in(killed) == [1, 2]
