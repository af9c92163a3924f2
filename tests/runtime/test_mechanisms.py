import asyncio
import gc

from bot.runtime.alarm import Alarm
from bot.runtime.listeners import Listeners
from bot.runtime.locks import KeyedLock
from bot.runtime.tasks import Tasks
from bot.runtime.worker import KeyedWorkers, Worker


async def test_wakes_during_a_run_are_served_by_one_more():
    runs, tasks = [], Tasks()

    async def work():
        runs.append(len(runs))
        if len(runs) == 1:
            for _ in range(3):
                worker.wake()

    worker = Worker("work", work, tasks)
    worker.wake()
    await tasks.finish(5)
    assert runs == [0, 1]


async def test_a_failed_worker_outlives_its_last_reference_and_tries_again(caplog):
    keys, done = [], asyncio.Event()

    async def work(key):
        keys.append(key)
        if len(keys) == 1:
            asyncio.get_running_loop().call_soon(gc.collect)
            raise ValueError("the first time")
        done.set()

    KeyedWorkers("game {}", work, Tasks(), longest_backoff=0.01).wake(7)
    await asyncio.wait_for(done.wait(), 30)
    assert keys == [7, 7]
    assert "game 7 failed (the first time)" in caplog.text


async def test_an_alarm_keeps_the_sooner_moment_and_rings_once():
    rung = asyncio.Event()
    alarm = Alarm(lambda: 100, rung.set)
    alarm.ring_by(5000)
    alarm.ring_by(100.01)
    alarm.ring_by(9000)
    assert alarm.moment == 100.01
    await asyncio.wait_for(rung.wait(), 30)
    assert alarm.moment is None


async def test_keys_lock_apart():
    lock = KeyedLock()
    async with lock.all_of([2, 1]):
        assert [lock(key).locked() for key in (1, 2, 3)] == [True, True, False]
    assert not lock(1).locked()


def test_a_listener_that_fails_keeps_nothing_from_the_next(caplog):
    heard, listeners = [], Listeners()
    listeners.add(lambda news: 1 / 0, heard.append)
    listeners.tell("news")
    assert heard == ["news"]
    assert "ZeroDivisionError" in caplog.text
