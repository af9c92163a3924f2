"""Fills a database, and a loopback world to match, as if the bot had been running all along."""

import sqlite3
from collections import deque
from contextlib import closing
from dataclasses import dataclass, replace

from benchmarks.load import games, samples
from bot.matches import rows
from bot.matches.clocks import deadlines
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.store import Store
from bot.store.rows import CHANNEL, PlaceRow
from tests.support.loopback.world import Message

_GAMES_A_SERVER = 20
_DIFFERENT_FINISHED_GAMES = 100


@dataclass(eq=False)
class Table:
    game: int
    version: int
    messages: dict[int, Message]  # by slot
    steps: deque[games.Step]


async def populate(world, path, random, *, open_games, finished_games, clicks_ahead, pace):
    """Half Jinmetori and half Four Set, each at a random stage in a channel of its own."""
    store = Store(path)
    await store.database.open()
    originals = min(finished_games, _DIFFERENT_FINISHED_GAMES)
    population = _Population(world, store, random, pace)
    for game in range(1, originals + 1):
        await population.add_finished(game)
    numbers = range(finished_games + 1, finished_games + open_games + 1)
    tables = [await population.add_open(game, clicks_ahead) for game in numbers]
    await store.database.write([("UPDATE games SET delivered = version", ())])
    await store.database.close()
    _multiply(path, originals, finished_games)
    return tables


class _Population:
    def __init__(self, world, store, random, pace):
        self._world, self._store, self._random, self._pace = world, store, random, pace
        self._guild = None
        self._samples = {name: payload.to_edit() for name, payload in samples.payloads().items()}

    async def add_finished(self, game):
        change = self._begin(game)
        games.advance(change, 10_000)
        await self._save(change)

    async def add_open(self, game, clicks_ahead):
        change = self._begin(game)
        longest = games.LONGEST_PAST[change.match.ruleset]
        games.advance(change, self._random.randrange(longest))
        if not change.match.is_open:
            return await self.add_open(game, clicks_ahead)
        # The player has been thinking for a while, so the first reminder is past.
        change.set_clock(replace(change.match.clock, reminders=1))
        version, messages = change.match.version, await self._save(change)
        return Table(game, version, messages, deque(games.advance(change, clicks_ahead)))

    def _begin(self, game):
        world, ruleset = self._world, (JINME, DOMINO)[game % 2]
        if not self._guild or len(world.guilds[self._guild]) == _GAMES_A_SERVER:
            self._guild = world.add_guild()
        users = [world.add_user(f"player{len(world.users)}") for _ in range(games.SEATS[ruleset])]
        return games.begun(game, ruleset, self._guild, users, self._random, self._pace)

    async def _save(self, change):
        match, store, world = change.match, self._store, self._world
        by_dm = match.ruleset.has_secrets
        messages = {CHANNEL: self._post(world.add_channel(self._guild), "board")}
        for number in match.players if by_dm else ():
            dm = world.users[match.people[number].user_id].dm
            messages[number] = self._post(dm, "hand to move")
        places = (PlaceRow(slot, m.channel.id, m.id, match.version) for slot, m in messages.items())
        # Without pings the bot and the floor make exactly the same requests.
        settings = "INSERT INTO settings VALUES ('member', ?, '{\"pings\": false}')"
        await store.database.write(
            [
                *store.games.saving(
                    rows.game_row(match, deadlines.wake_at(change)),
                    change.entries,
                    rows.participant_rows(match),
                ),
                *(store.outbox.saving_place(match.id, place) for place in places),
                *((settings, (person.user_id,)) for person in match.people.values()),
            ]
        )
        return messages

    def _post(self, channel, sort):
        """A click carries its message, which the client has to parse."""
        message, sample = self._world.add_message(channel), self._samples[sort]
        message.content = sample["content"]
        message.components = sample.setdefault("components", sample["view"].to_components())
        return message


def _multiply(path, originals, wanted):
    """Copies the finished games under new numbers, since playing them all would take an hour."""
    keys = {"games": "id", "log": "game_id", "participants": "game_id", "places": "game_id"}
    with closing(sqlite3.connect(path)) as database, database:
        for table, key in keys.items():
            _, *others = (row[1] for row in database.execute(f"PRAGMA table_info({table})"))
            database.executemany(
                f"INSERT INTO {table} SELECT {key} + ?, {', '.join(others)} FROM {table}"
                f" WHERE {key} <= ?",
                (
                    (done, min(originals, wanted - done))
                    for done in range(originals, wanted, originals or 1)
                ),
            )
