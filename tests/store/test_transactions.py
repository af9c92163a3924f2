"""Writes that wait together share a commit, but not their fate."""

import asyncio

import pytest

from bot.store import Store
from bot.store.errors import StorageError


@pytest.fixture
async def store(tmp_path):
    store = Store(tmp_path / "games.db")
    await store.database.open()
    yield store
    await store.database.close()


def inserting(number):
    return "INSERT INTO settings VALUES ('member', ?, '{}')", (number,)


async def test_a_failing_write_leaves_nothing_and_spoils_no_other(store):
    database = store.database
    writes = [[inserting(n), inserting(n if n % 5 == 0 else -n)] for n in range(1, 201)]
    counts = [database.column("SELECT count(*) FROM settings") for _ in writes]
    jobs = [job for pair in zip(map(database.write, writes), counts, strict=True) for job in pair]
    results = await asyncio.gather(*jobs, return_exceptions=True)

    failed = [n for n, result in enumerate(results[::2], 1) if isinstance(result, StorageError)]
    assert failed == list(range(5, 201, 5))
    stored = await database.column("SELECT id FROM settings")
    assert set(stored) == {sign * n for n in range(1, 201) if n % 5 for sign in (1, -1)}
    assert all(count % 2 == 0 for [count] in results[1::2]), "a read saw half of a write"


async def test_a_cancelled_write_is_whole_or_absent(store):
    write = asyncio.create_task(store.database.write(map(inserting, range(100))))
    await asyncio.sleep(0)
    write.cancel()
    await store.database.write([inserting(100)])
    assert await store.database.column("SELECT count(*) FROM settings") in ([1], [101])
