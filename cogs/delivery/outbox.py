"""One game's message rows and notices, in memory, and the writing of what changes in them."""

import asyncio
from collections.abc import Iterable

from bot.matches.match import Match
from bot.store import Store
from bot.store.rows import Notice, PlaceRow

NoticeKey = tuple[int, str, int]


class Outbox:
    def __init__(self, match_id: int, store: Store) -> None:
        self.match_id = match_id
        self.places: dict[int, PlaceRow] = {}
        self.notices: dict[NoticeKey, Notice] = {}
        self.delivered = 0
        self.is_loaded = False
        self._store = store
        self._lock = asyncio.Lock()
        self._saved_places: dict[int, PlaceRow] = {}
        self._saved_notices: dict[NoticeKey, Notice] = {}
        self._saved_delivered = 0

    async def load(self) -> None:
        if self.is_loaded:
            return
        async with self._lock:
            if not self.is_loaded:
                store = self._store.outbox
                self.places = {place.slot: place for place in await store.places(self.match_id)}
                self._saved_places = dict(self.places)
                self.note_stored(await store.notices(self.match_id))
                self.is_loaded = True

    def row(self, slot: int) -> PlaceRow:
        return self.places.get(slot) or PlaceRow(slot)

    def plays_by_dm(self, match: Match, number: int) -> bool:
        """Whether the participant last moved in their DM, and still has the game there."""
        row = self.row(number)
        has_it = row.message_id and not row.obstacles
        return match.by_dm or bool(has_it and match.played_in_dm.get(number))

    def note_stored(self, notices: Iterable[Notice]) -> None:
        for notice in notices:
            self.notices[notice.key] = self._saved_notices[notice.key] = notice

    def put(self, notice: Notice) -> None:
        self.notices[notice.key] = notice

    def drop(self, notice: Notice) -> None:
        self.notices.pop(notice.key, None)

    def in_slot(self, slot: int) -> list[Notice]:
        return sorted((n for n in self.notices.values() if n.slot == slot), key=lambda n: n.key)

    def has(self, kind: str, subject: int) -> bool:
        return any((n.kind, n.subject) == (kind, subject) for n in self.notices.values())

    async def save(self) -> None:
        async with self._lock:
            store, match_id, delivered = self._store.outbox, self.match_id, self.delivered
            places = dict(self.places.items() - self._saved_places.items())
            changed = dict(self.notices.items() - self._saved_notices.items())
            dropped = [n for key, n in self._saved_notices.items() if key not in self.notices]
            statements = [
                *(store.saving_place(match_id, place) for place in places.values()),
                *(store.saving_notice(match_id, notice) for notice in changed.values()),
                *(store.dropping_notice(match_id, notice) for notice in dropped),
            ]
            if delivered != self._saved_delivered:
                statements.append(store.marking_delivered(match_id, delivered))
            if statements:
                await self._store.database.write(statements)
            self._saved_places |= places
            self._saved_notices |= changed
            self._saved_delivered = delivered
            for notice in dropped:
                del self._saved_notices[notice.key]
