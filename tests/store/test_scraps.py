"""The sweep leaves no byte of an erased row, and changes nothing that SQLite reads."""

import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from bot.store import Store, erasure, scraps
from bot.store.errors import BeingRead, StorageError

RATED = "INSERT OR REPLACE INTO ratings VALUES (?, ?, 'jinme', ?, 1, 1)"


@pytest.fixture
async def store(tmp_path, monkeypatch):
    monkeypatch.setattr(scraps, "PAGES_A_STEP", 8)
    store = Store(tmp_path / "games.db")
    await store.database.open()
    yield store
    await store.database.close()


def ratings(users, random, count):
    return [(RATED, (random.choice(users), n % 50, random.random())) for n in range(count)]


def in_the_files(path, users):
    stored = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    return [user for user in users if user.to_bytes(8) in stored]


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [line for line in connection.iterdump() if '"erasures"' not in line]


async def leave_scraps(store, random):
    """Returns the erased and the kept. Some rows are so long that they overflow their pages."""
    users = [random.randrange(10**17, 10**18) for _ in range(60)]
    long = "INSERT INTO settings VALUES ('server', ?, ?)"
    await store.database.write((long, (n, b"\r\n\2\5" * 500 * n)) for n in range(20))
    for _ in range(3):
        await store.database.write(ratings(users, random, 3000))
    for user in users[:30]:
        await store.erasure.member(user)
    await store.database.read("PRAGMA wal_checkpoint(TRUNCATE)")
    assert in_the_files(store.database.path, users[:30]), "SQLite left nothing to sweep"
    return users[:30], users[30:]


@pytest.mark.parametrize("layout", ["", "page_size = 512", "page_size = 16384", "auto_vacuum = 1"])
async def test_scraps_go_and_every_row_stays(store, random, layout):
    path = store.database.path
    if layout:
        await store.database.close()
        with closing(sqlite3.connect(path)) as other:
            other.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA {layout}; VACUUM")
        await store.database.open()
    erased, kept = await leave_scraps(store, random)
    before = contents(path)

    await store.erasure.sweep()

    assert contents(path) == before and not await store.erasure.unswept()
    assert in_the_files(path, erased + kept) == kept
    await store.database.write([("UPDATE ratings SET games = 2", ())])  # from SQLite's cache
    assert not in_the_files(path, erased)


@pytest.mark.parametrize("seed", range(3))
async def test_writes_between_the_steps_lose_nothing_and_bring_nothing_back(store, seed):
    random, path = Random(seed), store.database.path
    erased, kept = await leave_scraps(store, random)
    with closing(sqlite3.connect(":memory:")) as twin, closing(sqlite3.connect(path)) as live:
        live.backup(twin)
        sweep = scraps.Sweep(path)
        while not await store.database.alone(sweep.step):
            thinning = "DELETE FROM ratings WHERE guild_id = ?", (random.randrange(50),)
            writes = [*ratings(kept, random, 100), thinning]
            await store.database.write(writes)
            for write in writes:
                twin.execute(*write)

        assert not in_the_files(path, erased)
        assert contents(path) == [line for line in twin.iterdump() if '"erasures"' not in line]


async def test_a_page_that_is_written_behind_the_sweep_is_swept_again(store, random):
    """SQLite's renumbering is rare, so this plants a scrap where one could have been carried."""
    await leave_scraps(store, random)
    [page] = await store.database.column("SELECT rootpage FROM sqlite_master WHERE name = 'games'")

    def plant(connection, file):
        file.seek(page * 4096 - 2000)
        file.write((10**17).to_bytes(8))
        connection.execute("PRAGMA shrink_memory")

    sweep = scraps.Sweep(store.database.path)
    assert not await store.database.alone(sweep.step)
    await store.database.alone(plant)
    columns = "kind, guild_id, locale, opened_at, status, version, reminders"
    await store.database.write([(f"INSERT INTO games ({columns}) VALUES (0,0,0,0,0,0,0)", ())])
    while not await store.database.alone(sweep.step):
        pass
    assert not in_the_files(store.database.path, [10**17])


async def test_a_reader_puts_off_the_sweep_but_no_write(store, random, monkeypatch):
    monkeypatch.setattr(erasure, "_TRIES_WHILE_READ", 1)
    erased, kept = await leave_scraps(store, random)
    with closing(sqlite3.connect(store.database.path)) as reader:
        reader.execute("BEGIN")
        seen = reader.execute("SELECT * FROM ratings").fetchall()
        await store.database.write(ratings(kept, random, 10))
        with pytest.raises(BeingRead):
            await store.erasure.sweep()
        await store.database.write(ratings(kept, random, 10))
        assert reader.execute("SELECT * FROM ratings").fetchall() == seen
    assert await store.erasure.unswept()

    await store.erasure.sweep()
    assert not in_the_files(store.database.path, erased)


def page_with(header):
    """It is full of scraps, with a free block of 32 bytes at 0x400 and one of no size at 0x300."""
    page = bytearray(bytes.fromhex(header).ljust(4096, b"x"))
    page[0x300:0x304], page[0x400:0x404] = bytes(4), bytes.fromhex("0000 0020")
    return bytes(page)


@pytest.mark.parametrize(
    "header",
    [
        "0d 0000 0900 0010",  # more cells than there is room for before their content
        "0d 0000 0001 2000",  # content beyond the page
        "0d 0100 0001 0200",  # a free block before the content
        "0d 0fff 0001 0200",  # one at the very end
        "0d 0300 0001 0200",  # one of no size
        "00 0000 0001 0200",  # no b-tree page
        "0d 0000 0001 0200 00 01f0",  # a cell before the content
        "0d 0400 0002 0200 00 0200 0410",  # a cell inside a free block
    ],
)
def test_a_page_that_makes_no_sense_is_left_alone(header):
    assert scraps.scraps_in(page_with(header)) == []


def test_a_sound_page_has_scraps_in_its_gap_and_its_free_block():
    page = page_with("0d 0400 0002 0200 00 0200 0420")
    assert scraps.scraps_in(page) == [(12, 0x200), (0x404, 0x420)]


async def test_the_sweep_writes_only_zeros_and_may_stop_after_any_of_them(store, random):
    await leave_scraps(store, random)
    path = store.database.path
    before, writes = contents(path), []

    class Failing:
        def __init__(self, file):
            self.file, self.seek, self.read, self.fileno = file, file.seek, file.read, file.fileno

        def write(self, data):
            writes.append(data)
            return self.file.write(data[: len(data) // 2] if len(writes) % 7 == 0 else data)

    sweep, is_clean = scraps.Sweep(path), False
    while not is_clean:
        with suppress(StorageError):
            is_clean = await store.database.alone(lambda c, file: sweep.step(c, Failing(file)))
        assert await store.database.column("PRAGMA integrity_check") == ["ok"]
    assert len(writes) > 7 and not any(map(any, writes)) and contents(path) == before


async def test_no_table_has_one_of_discords_ids_for_its_rowid(store):
    """A deleted rowid can stay in use as a b-tree's divider, where no sweep could remove it."""
    rowids = await store.database.read(
        "SELECT t.name, c.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
        " WHERE t.type = 'table' AND c.pk AND upper(c.type) = 'INTEGER'"
        " AND NOT EXISTS (SELECT 1 FROM pragma_index_list(t.name) WHERE origin = 'pk')"
    )
    assert ("games", "id") in rowids
    assert {column for _, column in rowids} <= {"id", "game_id", "tournament_id"}, rowids
