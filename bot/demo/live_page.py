"""simcord's preview, made to follow the bot and to suit players rather than developers.

This overrides private methods, which is why simcord's version is pinned.
"""

import asyncio
import io
from collections.abc import Mapping
from importlib import resources
from typing import Any

from aiohttp import web
from PIL import Image
from simcord import ChannelHandle, Env, MemberActor
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


class LivePage(Preview):
    def __init__(self, env: Env, channel: ChannelHandle, players: tuple[MemberActor, ...]) -> None:
        super().__init__(
            env,
            channel,
            players,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        self._server = _AmendedServer(self)
        self._media_worker = _TrustedPictures()
        self._one_action = asyncio.Lock()
        self._events_shown: dict[str, int] = {}

    def _publish(self, page: _Page, **options: Any) -> None:
        self._advance_presentation_time()
        still_open = {key: n for key, n in self._events_shown.items() if key in self._pages}
        self._events_shown = still_open | {page.id: len(self.env.backend.transcript)}
        super()._publish(page, **options)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Answers a poll. Left alone, a page would see only the effects of its own clicks."""
        is_behind = self._events_shown[page.id] < len(self.env.backend.transcript)
        if is_behind and page is not self._action_page:
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Drops no click for being a poll behind, or for meeting one from another tab."""
        async with self._one_action:
            if isinstance(body, Mapping):
                body = {**body, "published_revision": self._get_page(context_id).revision}
            return await super()._action(context_id, body)


class _AmendedServer(PreviewServer):
    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            ours = (resources.files("bot.demo") / addition).read_text(encoding="utf-8")
            response.text = f"{response.text}\n{ours}"
        return response


class _TrustedPictures(MediaWorker):
    """Every picture is the bot's own, so none needs a process of its own to vet it."""

    async def validate(self, key: str, blob: bytes, **options: Any) -> MediaInfo:
        if not blob.startswith((b"\x89PNG", b"GIF8")):
            return await super().validate(key, blob, **options)
        with Image.open(io.BytesIO(blob)) as image:
            kind, (width, height) = str(image.format), image.size
        return MediaInfo(kind, width, height, 1, 4 * width * height, blob, Image.MIME[kind])
