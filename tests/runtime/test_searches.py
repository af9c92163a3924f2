"""The queue of searches, on a real worker."""

import asyncio
import time

import pytest

from bot.runtime.searches import Dropped, Searches, Urgency


@pytest.fixture
async def searches():
    searches = Searches(workers=1, time_cap=10)
    yield searches
    searches.close()


@pytest.fixture
def ask(searches, tmp_path):
    """Queues a search that writes its name in `ask.log`."""
    log = tmp_path / "log"

    async def ask(name, urgency=Urgency.PEOPLE_WAIT, **details):
        note = f"open({str(log)!r}, 'a').write('{name} ') and '{name}'"
        asking = asyncio.create_task(searches.run(urgency, eval, note, **details))
        for _ in range(3):
            await asyncio.sleep(0)
        return asking

    ask.log = lambda: log.read_text().split()
    return ask


async def test_equal_searches_are_run_once(ask):
    asked = [await ask("hint", key="position") for _ in range(30)]
    assert await asyncio.gather(*asked) == ["hint"] * 30
    assert await (await ask("later", key="position")) == "later"
    assert ask.log() == ["hint", "later"]


async def test_members_take_turns(ask):
    asked = [await ask(f"ann{number}", member=1) for number in range(3)]
    asked += [await ask(f"bo{number}", member=2) for number in range(2)]
    await asyncio.gather(*asked)
    assert ask.log() == ["ann0", "bo0", "ann1", "bo1", "ann2"]


async def test_background_work_gives_way_until_it_has_waited_long(ask, monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr("bot.runtime.searches.monotonic", lambda: now)
    asked = [await ask("first"), await ask("review", Urgency.BACKGROUND), await ask("soon")]
    now += 60
    await asyncio.gather(*asked, await ask("late"))
    assert ask.log() == ["first", "soon", "review", "late"]


async def test_idle_work_waits_for_all_else_and_does_not_come_between_a_reviews_searches(ask):
    asked = [await ask("first"), *[await ask(f"study{n}", Urgency.IDLE, member=n) for n in (1, 2)]]
    for _ in range(2):
        await (await ask("review", Urgency.BACKGROUND))
    await asyncio.gather(*asked)
    assert ask.log() == ["first", "review", "review", "study1", "study2"]


async def test_a_dropped_search_is_not_run_and_its_askers_are_told(ask, searches):
    running, waiting = await ask("running", key=1), await ask("waiting", key=2)
    searches.drop(1)
    searches.drop(2)
    for dropped in (running, waiting):
        with pytest.raises(Dropped):
            await dropped
    await (await ask("next"))
    assert ask.log() == ["running", "next"]


async def test_a_search_lasts_as_long_as_anyone_wants_it(ask):
    first, alone = await ask("first"), await ask("alone")
    leaves, stays = await ask("shared", key=1), await ask("shared", key=1)
    alone.cancel()
    leaves.cancel()
    await asyncio.gather(first, stays)
    assert ask.log() == ["first", "shared"]


async def test_an_error_reaches_every_asker_and_frees_the_worker(searches):
    failing = (searches.run(Urgency.PEOPLE_WAIT, divmod, 1, 0, key=1) for _ in range(2))
    errors = await asyncio.gather(*failing, return_exceptions=True)
    assert [type(error) for error in errors] == [ZeroDivisionError] * 2
    assert await searches.run(Urgency.BACKGROUND, divmod, 7, 2) == (3, 1)


async def test_closing_ends_every_search(searches):
    asked = [searches.run(Urgency.PEOPLE_WAIT, time.sleep, 600) for _ in range(2)]
    asking = asyncio.gather(*asked, return_exceptions=True)
    await asyncio.sleep(0.01)
    searches.close()
    assert [type(end) for end in await asking] == [asyncio.CancelledError] * 2
