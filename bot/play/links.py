"""Keys to the web board.

One opens a member's seat in a match and its rematches, or watches it. Another kind opens the
editor, and with it the member's seat in the game that was last started there.
"""

import secrets
from collections.abc import Callable
from dataclasses import asdict
from datetime import datetime
from hashlib import sha256

from bot.matches.clocks.clock import HOUR
from bot.matches.match import Person
from bot.pairing.admission import Venue
from bot.play.snapshot import Snapshot
from bot.runtime.listeners import Listeners
from bot.store import Store
from bot.store.editor_links import EditorLink
from bot.store.links import Link

__all__ = ["EDITOR_LINK_HOURS", "KEPT_LINKS", "EditorLink", "Link", "Links"]

KEPT_LINKS = 10
"""Of one member to one match, or to the editor in one server.

A key cannot be shown twice, so each device gets its own.
"""
EDITOR_LINK_HOURS = 24
_KEY_BYTES = 24


class Links:
    def __init__(self, store: Store, wall_clock: Callable[[], datetime]) -> None:
        self.revoked: Listeners[[int]] = Listeners()
        """Each hears of a member some of whose links may have died."""
        self._store = store.links
        self._editors = store.editor_links
        self._wall_clock = wall_clock

    async def make(self, match: Snapshot, *, replacing: bool = False) -> str:
        """A new key for the member whose snapshot it is. `replacing` kills their earlier ones."""
        assert match.user_id
        key = secrets.token_urlsafe(_KEY_BYTES)
        older_rematch = max(await self._store.begun_rematches(match.id), default=0)
        link = Link(_digest(key), match.user_id, match.id, match.guild_id, older_rematch)
        await self._store.add(link, kept=KEPT_LINKS, replacing=replacing)
        self.revoked.tell(match.user_id)
        return key

    async def make_for_editor(
        self, person: Person, venue: Venue, variant: str, *, replacing: bool = False
    ) -> str:
        """`variant` is the token of the one to begin with, or empty."""
        key, now = secrets.token_urlsafe(_KEY_BYTES), self._now()
        link = EditorLink(
            digest=_digest(key),
            variant=variant,
            expires_at=now + EDITOR_LINK_HOURS * HOUR,
            **asdict(person),
            **asdict(venue),
        )
        await self._editors.add(link, now, others_kept=0 if replacing else KEPT_LINKS - 1)
        self.revoked.tell(link.user_id)
        return key

    async def find(self, key: str) -> Link | None:
        if link := await self._store.find(_digest(key)):
            return link
        editor = await self.find_editor(key)
        return game_of(editor) if editor else None

    async def find_editor(self, key: str) -> EditorLink | None:
        return await self._editors.find(_digest(key), self._now())

    async def refreshed(self, link: EditorLink) -> EditorLink | None:
        """With its latest game, or None if it has died."""
        return await self._editors.find(link.digest, self._now())

    async def is_alive(self, link: Link) -> bool:
        if link.is_editors:
            return await self._editors.find(link.digest, self._now()) is not None
        return await self._store.find(link.digest) is not None

    async def lead_to(self, link: EditorLink, match_id: int) -> None:
        await self._editors.set_game(link.digest, match_id)

    async def rematches(self, link: Link) -> list[int]:
        """Those that have begun since the link was made, the newest first."""
        begun = await self._store.begun_rematches(link.match_id)
        return [match_id for match_id in begun if match_id > link.older_rematch]

    async def member_left(self, guild_id: int, user_id: int) -> None:
        """Their links stay dead even if they come back."""
        await self._store.delete_in_server(guild_id, user_id)
        await self._editors.delete_in_server(guild_id, user_id)
        self.revoked.tell(user_id)

    async def forget(self, user_id: int) -> None:
        await self._store.delete_all(user_id)
        await self._editors.delete_all(user_id)
        self.revoked.tell(user_id)

    async def drop_expired(self) -> None:
        await self._editors.delete_expired(self._now())

    def _now(self) -> float:
        return self._wall_clock().timestamp()


def game_of(editor: EditorLink) -> Link | None:
    if not editor.game_id:
        return None
    return Link(editor.digest, editor.user_id, editor.game_id, editor.guild_id, 0, is_editors=True)


def _digest(key: str) -> bytes:
    """The key is random and long, so its hash needs no salt and no slowness."""
    return sha256(key.encode()).digest()
