"""Clicks at random tables, and times what comes back."""

import asyncio
import time
from dataclasses import astuple, dataclass
from functools import reduce
from operator import add

from tests.support.loopback.audit import query

_CLICKS_AT_ONCE = 32
_PATIENCE_SECONDS = 120
_MOVES_A_TURN = 500


@dataclass(frozen=True)
class Run:
    moves: int
    seconds: float
    cpu_seconds: float  # of the client's process
    server_cpu_seconds: float
    requests: list[str]
    acknowledged: list[float]  # seconds after each click
    shown: list[float]  # until the move counted

    def __add__(self, other):
        return Run(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def rate(self):
        return self.moves / self.seconds

    @property
    def cpu_ms(self):
        return 1000 * self.cpu_seconds / self.moves


async def by_turns(first, second, moves):
    """Two clients at full speed in short turns, since a shared machine's speed drifts."""
    sizes = [min(_MOVES_A_TURN, left) for left in range(moves, 0, -_MOVES_A_TURN)]
    turns = [(await first.at_full_speed(n), await second.at_full_speed(n)) for n in sizes]
    return [reduce(add, runs) for runs in zip(*turns, strict=True)]


class Driver:
    """A move counts once every message of its game has been edited."""

    def __init__(self, client, tables, random):
        self._client, self._server, self._random = client, client.server, random
        self._tables = tables
        self._idle = list(self._tables)
        self._some_are_idle = asyncio.Semaphore(len(self._idle))
        self._awaited = {}  # by message
        self._server.api.watchers.append(self._edited)

    async def once_each(self):
        """One move in every game, as fast as the client goes."""
        return await self._at_full_speed(len(self._idle), lambda: 0)

    async def at_full_speed(self, moves):
        return await self._at_full_speed(moves, self._any_idle)

    async def at_rate(self, moves, rate):
        """Clicks come at random moments, whether or not the client keeps up."""

        async def arrive(timings):
            due = time.monotonic()
            async with asyncio.TaskGroup() as group:
                for _ in range(moves):
                    due += self._random.expovariate(rate)
                    await asyncio.sleep(due - time.monotonic())
                    group.create_task(self._move(self._any_idle, timings))

        return await self._measure(moves, arrive)

    def check_stored(self):
        stored = dict(query(self._client.database, "SELECT id, version FROM games"))
        assert all(stored[table.game] == table.version for table in self._tables)

    async def _at_full_speed(self, moves, pick):
        async def keep_clicking(timings):
            for _ in left:
                await self._move(pick, timings)

        left = iter(range(moves))
        return await self._measure(
            moves,
            lambda timings: asyncio.gather(
                *(keep_clicking(timings) for _ in range(_CLICKS_AT_ONCE))
            ),
        )

    async def _measure(self, moves, play):
        def clocks():
            return time.monotonic(), sum(self._client.system.cpu_times()[:2]), time.process_time()

        if moves > sum(len(table.steps) for table in self._tables):
            raise SystemExit("The games end before so many moves: raise --games, or lower --moves.")
        self._server.requests, timings, before = [], [], clocks()
        await play(timings)
        spent = (end - start for start, end in zip(before, clocks(), strict=True))
        waits = map(list, zip(*timings, strict=True))
        return Run(len(timings), *spent, list(self._server.requests), *waits)

    def _any_idle(self):
        return self._random.randrange(len(self._idle))

    async def _move(self, pick, timings):
        await self._some_are_idle.acquire()
        table = self._idle.pop(pick())
        step = table.steps.popleft()
        edits = {m: asyncio.get_running_loop().create_future() for m in self._watched(table, step)}
        self._awaited |= {message: (edit, step) for message, edit in edits.items()}
        user = self._server.world.users[step.user_id]
        click = self._server.click(user, table.messages[step.slot], step.data)
        await asyncio.wait_for(asyncio.gather(*edits.values()), _PATIENCE_SECONDS)
        timings.append((click.acknowledged_at - click.sent_at, time.monotonic() - click.sent_at))
        table.version = step.version_after
        if table.steps:
            self._idle.append(table)
            self._some_are_idle.release()

    def _watched(self, table, step):
        return table.messages.values()

    def _shows(self, message, step):
        return True  # the floor's messages name no version

    def _edited(self, message):
        edit, step = self._awaited.get(message, (None, None))
        if edit and self._shows(message, step):
            del self._awaited[message]
            edit.set_result(None)


class PlayersDriver(Driver):
    """A move counts once its player and the next one see it. The other messages may lag."""

    def _watched(self, table, step):
        return {table.messages[step.slot], table.messages[step.next_slot]}

    def _shows(self, message, step):
        return message.version >= step.version_after
