"""Which puzzle each server has on each day, and its members' streaks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from random import Random

from bot.ai.jinme.puzzles import Puzzle, all_puzzles, puzzle_of_the_day, puzzle_with_id
from bot.ai.levels import THREE_LEVELS
from bot.members.preferences import Preferences, ServerSettings
from bot.store import Store
from bot.store.puzzles import DailyRow, Post

_DAY = timedelta(days=1)
_SHORTEST_DAY = timedelta(hours=12)  # after a late post, or a change of hour


@dataclass(frozen=True)
class Streaks:
    """Of puzzles solved at the first try."""

    current: int
    longest: int
    solved: int
    tried: int


@dataclass(frozen=True)
class Participation:
    """A member's, in their server's open puzzle."""

    number: int
    solved: bool | None  # None until their first try has ended
    streak: int


class DailyPuzzles:
    def __init__(
        self, store: Store, preferences: Preferences, wall: Callable[[], datetime], random: Random
    ) -> None:
        self.store = store.puzzles
        self.wall = wall
        self._preferences = preferences
        self._random = random

    async def todays(self, guild_id: int) -> Puzzle | None:
        latest = await self.store.latest(guild_id)
        return puzzle_with_id(latest.puzzle) if latest and latest.is_open else None

    async def end_try(self, guild_id: int, user_id: int, puzzle: Puzzle, *, solved: bool) -> None:
        """Only the first counts, and for a streak only at the server's open puzzle."""
        await self.store.note_try(guild_id, user_id, puzzle.id, solved=solved)

    async def participation(
        self, guild_id: int, user_id: int, puzzle: Puzzle
    ) -> Participation | None:
        """None for any puzzle but the server's open one."""
        if not (row := await self._if_open(guild_id, puzzle)):
            return None
        tries = await self.store.tries_by(guild_id, user_id)
        return Participation(row.number, tries.get(row.number), _streaks(row, tries).current)

    async def next_at(self, guild_id: int) -> datetime | None:
        """When the open puzzle closes, and the next opens. None if neither is to happen."""
        settings = await self._preferences.server(guild_id)
        latest = await self.store.latest(guild_id)
        if settings.puzzle_channel or (latest and latest.is_open):
            return next_turn(settings, latest)
        return None

    async def catch_up(self, guild_id: int) -> None:
        """However many days were missed, it opens one puzzle. It has one caller at a time."""
        due, now = await self.next_at(guild_id), self.wall()
        if due is None or now < due:
            return
        settings, new = await self._preferences.server(guild_id), None
        if channel_id := settings.puzzle_channel:
            day = (now - timedelta(hours=settings.puzzle_hour)).date()
            seen = await self.store.last_seen(guild_id)
            number = max(seen.values(), default=0) + 1
            puzzle = choose(seen, day, self._random).id
            new = DailyRow(
                guild_id, number, str(day), puzzle, now.timestamp(), True, Post.DUE, channel_id
            )
        await self.store.turn_the_day(guild_id, new)

    async def streaks(self, guild_id: int, user_id: int) -> Streaks | None:
        """None for a member who has tried none of the server's puzzles."""
        latest = await self.store.latest(guild_id)
        tries = await self.store.tries_by(guild_id, user_id)
        return _streaks(latest, tries) if latest and tries else None

    async def _if_open(self, guild_id: int, puzzle: Puzzle) -> DailyRow | None:
        latest = await self.store.latest(guild_id)
        return latest if latest and latest.is_open and latest.puzzle == puzzle.id else None


def next_turn(settings: ServerSettings, latest: DailyRow | None) -> datetime:
    def at_the_hour(day: date) -> datetime:
        return datetime.combine(day, time(settings.puzzle_hour), UTC)

    earliest = datetime.fromtimestamp(settings.puzzle_since, UTC)
    if latest:
        earliest = max(
            earliest,
            datetime.fromtimestamp(latest.opened_at, UTC) + _SHORTEST_DAY,
            at_the_hour(date.fromisoformat(latest.day) + _DAY),
        )
    turn = at_the_hour(earliest.date())
    return turn if turn >= earliest else turn + _DAY


def choose(last_seen: Mapping[str, int], day: date, random: Random) -> Puzzle:
    """The puzzle unseen for longest. Among new ones, the grades take turns."""
    in_dms = {puzzle_of_the_day(day), puzzle_of_the_day(day + _DAY)}  # where a try is not counted
    grade = THREE_LEVELS[max(last_seen.values(), default=0) % len(THREE_LEVELS)]
    return min(
        (puzzle for puzzle in all_puzzles() if puzzle not in in_dms),
        key=lambda puzzle: (last_seen.get(puzzle.id, 0), puzzle.grade != grade, random.random()),
    )


def _streaks(latest: DailyRow, tries: Mapping[int, bool]) -> Streaks:
    runs: dict[int, int] = {}  # by the number that ends each
    for number in sorted(number for number, solved in tries.items() if solved):
        runs[number] = runs.get(number - 1, 0) + 1
    has_time_left = bool(latest.is_open) and latest.number not in tries
    current = runs.get(latest.number - has_time_left, 0)
    return Streaks(current, max(runs.values(), default=0), len(runs), len(tries))
