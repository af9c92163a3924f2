"""simcord's preview, made to follow the bot and to suit players rather than developers.

This overrides private methods, which is why simcord's version is pinned.
"""

import asyncio
import io
import re
from collections.abc import Mapping
from importlib import resources
from typing import Any, cast

from aiohttp import web
from markdown_it.rules_inline import state_inline
from PIL import Image
from simcord import MemberActor
from simcord.preview import Preview
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

from bot.demo.channels import Channels
from bot.demo.server import DemoServer
from bot.demo.skipping import SKIPS, skip_menu
from bot.text.language import language_for

# Ours are appended to simcord's files, so the scripts share the scope of its app.js.
_ADDITIONS = {
    "/preview.css": ["page.css"],
    "/app.js": ["commands.js", "header.js", "menus.js", "skip.js", "timeline.js"],
}


class LivePage(Preview):
    """A `_Page` is one browser tab. Each shows one channel to one player, and can change both."""

    def __init__(self, server: DemoServer) -> None:
        super().__init__(
            server.env,
            server.channel,
            server.players,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=server.locale,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        self._server = _AmendedServer(self)
        self._media_worker = _TrustedPictures()
        # Unlike Discord, CommonMark ends no bold between a bracket and a letter: **（中級）**が
        state_inline.isPunctChar = lambda _: False  # type: ignore[attr-defined,assignment]
        self._demo = server
        self._channels = Channels(server)
        self._one_action = asyncio.Lock()
        self._events_shown: dict[str, int] = {}
        self._last_visit = server.players[0], server.channel.id

    def speak(self, locale: str) -> None:
        self._demo.speak(locale)
        self.locale = self._demo.locale

    def _player(self, page: _Page) -> MemberActor:
        return cast(MemberActor, self._viewer(page.viewer.id))

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message to stay at, a page follows the latest."""

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """A reload comes back to the same player and channel."""
        page = super()._open_page()
        page.viewer, page.channel_id = self._last_visit
        self._publish(page, reason="initial")
        return page

    def _publish(self, page: _Page, **options: Any) -> None:
        player = self._player(page)
        channel = self._channels.nearest(player, page.channel_id)
        page.viewer, page.channel_id = player if channel.guild else player.user, channel.id
        self._advance_presentation_time()
        still_open = {key: n for key, n in self._events_shown.items() if key in self._pages}
        self._events_shown = still_open | {page.id: len(self.env.backend.transcript)}
        super()._publish(page, **options)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Answers a poll. Left alone, a page would see only the effects of its own clicks."""
        is_behind = self._events_shown[page.id] < len(self.env.backend.transcript)
        if is_behind and page is not self._action_page:
            self._publish(page, reason="refresh")
        return super()._page_payload(page) | {
            "tabs": self._channels.tabs(self._player(page), page.channel_id),
            "champions": [str(p.id) for p in self._demo.players if self._demo.is_champion(p)],
            "skipMenu": skip_menu(language_for(self.locale)),
        }

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Drops no click for being a poll behind, or for meeting one from another tab."""
        async with self._one_action:
            page = self._get_page(context_id)
            self.channel = self._channels.nearest(self._player(page), page.channel_id)
            if isinstance(body, Mapping):
                body = {**body, "published_revision": page.revision}
            result = await super()._action(context_id, body)
            self._last_visit = self._player(page), page.channel_id
            return result

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        """Adds the welcome's buttons, `channel_id` to a change of viewer, `skip` to a refresh."""
        plan, welcome = super()._prepare_action(page, kind, body), self._demo.welcome
        if kind == "click" and (button := welcome.button(body["control_key"])):
            return lambda action, cursor: self._run_interaction_action(
                page, action, cursor, welcome.click(button, self._player(page))
            )
        if kind in ("click", "select"):  # a menu's search would outlive the menu, with its values
            page.candidate_queries.clear()
        if kind == "viewer":
            page.channel_id = int(str(body.get("channel_id", page.channel_id)))
        if kind == "refresh" and (seconds := body.get("skip")) in tuple(SKIPS):

            async def skip_and_refresh(action: Any, cursor: int) -> Any:
                await self._demo.env.skip(seconds)
                return await plan(action, cursor)

            return skip_and_refresh
        return plan


class _AmendedServer(PreviewServer):
    preview: LivePage

    async def _index(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._index(request)
        self.preview.speak(re.split("[,;]", request.headers.get("Accept-Language", ""))[0])
        return response

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        folder = resources.files("bot.demo") / "page"
        for name in _ADDITIONS.get(request.path, ()):
            response.text = f"{response.text}\n{(folder / name).read_text(encoding='utf-8')}"
        return response


class _TrustedPictures(MediaWorker):
    """Every picture is the bot's own, so none needs a process of its own to vet it."""

    async def validate(self, key: str, blob: bytes, **options: Any) -> MediaInfo:
        if not blob.startswith((b"\x89PNG", b"GIF8")):
            return await super().validate(key, blob, **options)
        with Image.open(io.BytesIO(blob)) as image:
            kind, (width, height) = str(image.format), image.size
        return MediaInfo(kind, width, height, 1, 4 * width * height, blob, Image.MIME[kind])
