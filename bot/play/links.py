"""Keys to the web board. One opens a member's seat in a match and its rematches, or watches it."""

import secrets
from hashlib import sha256

from bot.play.snapshot import Snapshot
from bot.runtime.listeners import Listeners
from bot.store import Store
from bot.store.links import Link

__all__ = ["KEPT_LINKS", "Link", "Links"]

KEPT_LINKS = 10
"""Of one member to one match. A key cannot be shown twice, so each device gets its own."""
_KEY_BYTES = 24


class Links:
    def __init__(self, store: Store) -> None:
        self.revoked: Listeners[[int]] = Listeners()
        """Each hears of a member some of whose links may have died."""
        self._store = store.links

    async def make(self, match: Snapshot, *, replacing: bool = False) -> str:
        """A new key for the member whose snapshot it is. `replacing` kills their earlier ones."""
        assert match.user_id
        key = secrets.token_urlsafe(_KEY_BYTES)
        older_rematch = max(await self._store.begun_rematches(match.id), default=0)
        link = Link(_digest(key), match.user_id, match.id, match.guild_id, older_rematch)
        await self._store.add(link, kept=KEPT_LINKS, replacing=replacing)
        self.revoked.tell(match.user_id)
        return key

    async def find(self, key: str) -> Link | None:
        return await self._store.find(_digest(key))

    async def is_alive(self, link: Link) -> bool:
        return await self._store.find(link.digest) is not None

    async def rematches(self, link: Link) -> list[int]:
        """Those that have begun since the link was made, the newest first."""
        begun = await self._store.begun_rematches(link.match_id)
        return [match_id for match_id in begun if match_id > link.older_rematch]

    async def member_left(self, guild_id: int, user_id: int) -> None:
        """Their links stay dead even if they come back."""
        await self._store.delete_in_server(guild_id, user_id)
        self.revoked.tell(user_id)

    async def forget(self, user_id: int) -> None:
        await self._store.delete_all(user_id)
        self.revoked.tell(user_id)


def _digest(key: str) -> bytes:
    """The key is random and long, so its hash needs no salt and no slowness."""
    return sha256(key.encode()).digest()
