"""What one link to the editor shows, and what its holder does. Nothing here touches a socket."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bot.matches.proposals import ORDERS
from bot.play.editor import LinkIsDead
from bot.play.failures import apology
from bot.play.links import EditorLink
from bot.rules.refusals import Refusal
from bot.store.rows import NO_SERVER
from bot.text.language import Language, language_for
from bot.web import closing, frames, limits
from bot.web.games import Games


class EditorPage:
    """Each method raises Closing once the link is dead."""

    def __init__(self, games: Games, link: EditorLink, language: Language) -> None:
        self.link = link
        self.language = language
        self._games = games
        self._editor = games.editor
        self._sent: list[str] = []

    async def check_link(self) -> None:
        with self._while_alive():
            await self._editor.refreshed(self.link)

    async def check_membership(self) -> None:
        with self._while_alive():
            await self._editor.check_membership(self.link)

    async def look(self) -> list[str]:
        """The frames that bring the page up to date."""
        member = await self._games.preferences.member(self.link.user_id)
        server = await self._games.preferences.server(self.link.guild_id)
        self.language = language_for(member.language, member.locale)
        with self._while_alive():
            game = await self._editor.running_game(self.link)
        first = await self._editor.first_draft(self.link)
        now = [
            frames.editor.setup(self.link, first, self.language, member.theme_or(server.theme)),
            frames.editor.running(game, self.language),
        ]
        known, self._sent = self._sent, now
        return [text for text in now if text not in known]

    async def answer(self, request: frames.AboutADraft) -> str:
        with self._while_alive():
            try:
                return await self._do(request)
            except LinkIsDead:
                raise
            except Refusal as refusal:
                return frames.refused(request.id, refusal, self.language)
            except Exception as error:
                return frames.refused(request.id, apology(error, "the editor"), self.language)

    async def _do(self, request: frames.AboutADraft) -> str:
        link, games, language = self.link, self._games, self.language
        if isinstance(request, frames.Judge):
            games.drafts.spend(link.user_id, limits.DRAFTS_A_MINUTE)
        else:
            games.offers.spend(link.user_id, limits.OFFERS_A_MINUTE)
        match request:
            case frames.Judge():
                # Dozens of stones under `union` take a tenth of a second to score.
                judge = partial(frames.editor.judged, request.id, request.options, language)
                return await asyncio.to_thread(judge)
            case frames.Try():
                venue = partial(games.editor_venue, link, language)
                order = ORDERS[request.colour]
                await self._editor.play(link, request.options, request.level, order, venue)
                return frames.done(request.id)
            case frames.Save():
                variant = await self._editor.save(link, request.name, request.options)
                in_dm = link.guild_id == NO_SERVER
                return frames.editor.saved(request.id, variant, language, in_dm=in_dm)

    @contextmanager
    def _while_alive(self) -> Iterator[None]:
        try:
            yield
        except LinkIsDead:
            raise closing.dead_editor_link(self.language) from None
