"""The database's files are moved, replaced or deleted while they are open."""

import shutil

import pytest

from bot.store import Store
from bot.store.backup import back_up
from bot.store.errors import StorageError


def inserting(number):
    return [("INSERT INTO settings VALUES ('member', ?, '{}')", (number,))]


async def stored_in(path):
    database = Store(path).database
    await database.open()
    assert await database.column("PRAGMA integrity_check") == ["ok"]
    found = await database.column("SELECT id FROM settings ORDER BY id")
    await database.close()
    return found


@pytest.fixture
async def database(tmp_path):
    """It holds 1 and 2, and its backup holds 1."""
    database = Store(tmp_path / "data" / "games.db").database
    await database.open()
    await database.write(inserting(1))
    back_up(database.path, tmp_path / "backup.db")
    await database.write(inserting(2))
    yield database
    await database.close()


def move(path):
    return path.rename(path.with_name("moved.db"))


def move_its_folder(path):
    return path.parent.rename(path.parent.with_name("moved")) / path.name


def delete(path):
    path.unlink()
    return path.with_name("games.db.rescued")


def delete_its_folder(path):
    shutil.rmtree(path.parent)
    return path.with_name("games.db.rescued")


def delete_its_log(path):
    path.with_name("games.db-wal").unlink()
    return path


def replace(path):
    (path.parents[1] / "backup.db").replace(path)
    return path.with_name("games.db.rescued")


MISHAPS = (move, move_its_folder, delete, delete_its_folder, delete_its_log, replace)


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_later_writes_are_refused_and_earlier_ones_saved(database, mishap, caplog):
    survivor = mishap(database.path)
    for _ in range(2):
        with pytest.raises(StorageError, match=r"games\.db.* was (moved or deleted|replaced)"):
            await database.write(inserting(3))

    # The file alone, with no clean close to help it.
    assert await stored_in(shutil.copy(survivor, survivor.with_name("alone.db"))) == [1, 2]
    assert len(caplog.records) == 1
    advice = f"saved in {survivor}" if survivor.suffix == ".rescued" else "restart on it"
    assert advice in caplog.text


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_closing_saves_them_too(database, mishap):
    survivor = mishap(database.path)
    await database.close()

    assert await stored_in(survivor) == [1, 2]


async def test_a_replacement_is_not_spoilt_and_nor_is_an_earlier_rescue(database):
    earlier = replace(database.path)
    earlier.write_text("earlier")
    await database.close()

    assert await stored_in(database.path) == [1]
    assert earlier.read_text() == "earlier"
    assert await stored_in(earlier.with_name("games.db.rescued-again")) == [1, 2]


async def test_a_file_that_is_put_back_works_again(database):
    for number in (3, 4):
        moved = move(database.path)
        with pytest.raises(StorageError):
            await database.write(inserting(0))
        moved.rename(database.path)
        await database.write(inserting(number))
    move(database.path)
    await database.close()

    assert await stored_in(moved) == [1, 2, 3, 4]


async def test_a_backup_copied_over_the_open_file_is_noticed(database, tmp_path, caplog):
    shutil.copy(tmp_path / "backup.db", database.path)

    with pytest.raises(StorageError, match="overwritten"):
        await database.write(inserting(3))
    assert "Stop the bot" in caplog.text


async def test_a_restored_backup_opens(database, tmp_path):
    assert await stored_in(tmp_path / "backup.db") == [1]
