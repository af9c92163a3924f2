"""A hand shown privately in the channel. For a player without DMs, the latest stays current."""

from dataclasses import dataclass

import discord

from bot.matches.match import Match
from bot.store.rows import CHANNEL
from bot.text.language import Language
from cogs.delivery.direct_message import DirectMessage
from cogs.screens import games
from cogs.transport import failures
from cogs.transport.payload import Payload, may_attach, with_or_without_pictures
from cogs.transport.worker import Worker


@dataclass
class _Reply:
    interaction: discord.Interaction  # only its token can edit a private message
    language: Language
    remark: str
    version: int = 0


class EphemeralMessage(Worker):
    def __init__(self, direct: DirectMessage) -> None:
        super().__init__(direct.name, direct.deps.tasks, direct.pacing)
        self._direct = direct
        self._replies: list[_Reply] = []

    def add(self, interaction: discord.Interaction, language: Language, remark: str) -> None:
        self._replies.append(_Reply(interaction, language, remark))
        self.wake()

    def wake(self) -> None:
        if self._replies:
            super().wake()

    async def catch_up(self) -> None:
        match = await self._direct.deps.matches.get(self._direct.match_id)
        for reply in list(self._replies):
            is_latest = reply is self._replies[-1]
            lives = is_latest and match.is_open and not await self._direct.carries_hand(match)
            if not reply.version or (is_latest and reply.version < match.version):
                lives &= await self._edit(reply, match)
            if not lives:
                self._replies.remove(reply)

    async def _edit(self, reply: _Reply, match: Match) -> bool:
        """False once the token has expired, or the player has dismissed the message."""
        direct, interaction = self._direct, reply.interaction
        if interaction.is_expired():
            return False
        display = await direct.deps.display(match, direct.outbox.places[CHANNEL], reply.language)
        screen = games.private(display, match.players.index(direct.slot), reply.remark)
        pictures = await direct.wants_pictures(match) and may_attach(interaction)
        payload = await Payload.of(screen, direct.deps.renderer, pictures=pictures)
        try:
            await with_or_without_pictures(
                payload, lambda payload: interaction.edit_original_response(**payload.to_edit())
            )
        except discord.HTTPException as error:
            if failures.is_transient(error):
                raise
            return False
        reply.version, reply.remark = match.version, ""
        return True
