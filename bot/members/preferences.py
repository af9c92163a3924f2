"""What members and servers have chosen."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum
from typing import Any, TypeVar, cast

from cachetools import LRUCache

from bot.matches.clocks.clock import Pace
from bot.runtime.locks import KeyedLock
from bot.scenes.palette import Theme
from bot.store import Store


class Preview(StrEnum):
    """In which games a tap shows its move before playing it."""

    DAILY = "daily"
    ALWAYS = "always"
    NEVER = "never"


@dataclass(frozen=True, slots=True)
class MemberSettings:
    pings: bool = True
    hand_dms: bool = True
    challenges: bool = True
    text_mode: bool = False
    preview: str = Preview.DAILY
    language: str | None = None  # None follows Discord
    locale: str | None = None  # their Discord language when they last played, for DMs
    theme: str | None = None  # None follows the server

    def theme_or(self, servers: str) -> Theme:
        """The theme of all that only they see."""
        return Theme(self.theme or servers)

    def wants_preview(self, pace: Pace) -> bool:
        return self.preview == Preview.ALWAYS or (
            self.preview == Preview.DAILY and pace is Pace.DAILY
        )


@dataclass(frozen=True, slots=True)
class ServerSettings:
    theme: str = "classic"
    language: str | None = None  # None follows Discord
    pace: str = Pace.NORMAL
    channels: tuple[int, ...] | list[int] = ()  # that allow games; none means all
    threads: bool = False
    puzzle_channel: int | None = None  # where the daily puzzle is posted, if anywhere
    puzzle_hour: int = 9  # in UTC
    puzzle_since: float = 0  # when either of those was last changed
    seek_role: int | None = None  # pinged for a new seek


_Settings = TypeVar("_Settings", MemberSettings, ServerSettings)
_SCOPES = {MemberSettings: "member", ServerSettings: "server"}


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store.members
        self._cache: LRUCache[tuple[type, int], object] = LRUCache(50_000)
        self._lock = KeyedLock()  # so that a slow read cannot cache what a write has replaced

    async def member(self, user_id: int | None) -> MemberSettings:
        return await self._get(MemberSettings, user_id) if user_id else MemberSettings()

    async def server(self, guild_id: int | None) -> ServerSettings:
        return await self._get(ServerSettings, guild_id) if guild_id else ServerSettings()

    async def set_member(self, user_id: int, **changes: Any) -> MemberSettings:
        return await self._set(MemberSettings, user_id, changes)

    async def set_server(self, guild_id: int, **changes: Any) -> ServerSettings:
        return await self._set(ServerSettings, guild_id, changes)

    @asynccontextmanager
    async def uncached(self, kind: type[_Settings], id: int) -> AsyncIterator[None]:
        """Around the erasing of their row."""
        async with self._lock(id):
            self._cache.pop((kind, id), None)
            yield

    async def _get(self, kind: type[_Settings], id: int) -> _Settings:
        if cached := self._cache.get((kind, id)):
            return cast(_Settings, cached)
        async with self._lock(id):
            return await self._load(kind, id)

    async def _load(self, kind: type[_Settings], id: int) -> _Settings:
        if cached := self._cache.get((kind, id)):  # by whoever had the lock before
            return cast(_Settings, cached)
        stored = await self._store.settings(_SCOPES[kind], id)
        settings = kind(**{f.name: stored[f.name] for f in fields(kind) if f.name in stored})
        self._cache[kind, id] = settings
        return settings

    async def _set(self, kind: type[_Settings], id: int, changes: dict[str, Any]) -> _Settings:
        async with self._lock(id):
            settings = replace(await self._load(kind, id), **changes)
            await self._store.save_settings(_SCOPES[kind], id, asdict(settings))
            self._cache[kind, id] = settings
            return settings
