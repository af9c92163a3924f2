"""All the places of one game."""

from collections.abc import Sequence

import discord

from bot.matches.match import Match
from bot.store.rows import CHANNEL, Notice
from cogs.delivery.direct import Direct
from cogs.delivery.ledger import Ledger
from cogs.delivery.place import Place
from cogs.delivery.post import Post
from cogs.delivery.private_hand import PrivateHand
from cogs.delivery.table import Table
from cogs.delivery.worker import Worker


class Courier(Worker):
    """Its own work is to load the ledger, and to wake each place that the game needs."""

    def __init__(self, game: int, post: Post) -> None:
        super().__init__(game, post.tasks)
        self.post = post
        self.ledger = Ledger(game, post.matches.store)
        self.table = Table(post, self.ledger, CHANNEL, self)
        self.after_restart = False
        self._directs: dict[int, Direct] = {}
        self._private_hands: dict[int, PrivateHand] = {}

    @property
    def places(self) -> list[Place]:
        return [self.table, *self._directs.values()]

    def direct(self, number: int) -> Direct:
        if number not in self._directs:
            self._directs[number] = Direct(self.post, self.ledger, number, self)
        return self._directs[number]

    def private_hand(self, number: int) -> PrivateHand:
        if number not in self._private_hands:
            self._private_hands[number] = PrivateHand(self.direct(number))
        return self._private_hands[number]

    def place_of(self, message: discord.Message | None) -> Place | None:
        """The place whose live message this is."""
        for row in self.ledger.places.values():
            if message and row.message_id == message.id:
                return self.table if row.slot == CHANNEL else self.direct(row.slot)
        return None

    def changed(self, notices: Sequence[Notice]) -> None:
        self.ledger.note_stored(notices)
        self.wake()

    async def catch_up(self) -> None:
        await self.ledger.load()
        match = await self.post.matches.get(self.game)
        self._open_directs(match)
        for worker in (*self.places, *self._private_hands.values()):
            # A place that is waiting to try again keeps to its backoff, unless there is news.
            if not isinstance(worker, Place) or worker.has_news(match):
                worker.wake()

    async def caught_up(self, match: Match) -> None:
        """A place is done. The last one to finish a version saves for them all."""
        self._open_directs(match)
        if not all(place.attempted for place in self.places):
            self.wake()
        reached = min(place.reached for place in self.places)
        if reached >= match.version or any(place.failures for place in self.places):
            self.ledger.delivered = 0 if self.table.owes_a_result(match) else reached
            await self.ledger.save()

    def _open_directs(self, match: Match) -> None:
        if match.game and match.ruleset.has_secrets:
            for number in set(match.players) - set(match.computers):
                self.direct(number)
        for notice in self.ledger.notices.values():
            if notice.slot != CHANNEL:
                self.direct(notice.slot)
