"""A hand shown privately in the channel. For a player without DMs, the latest stays current."""

from dataclasses import dataclass

import discord

from bot.matches.match import Match
from bot.store.rows import CHANNEL
from bot.text.language import Language
from cogs.delivery import failures
from cogs.delivery.direct import Direct
from cogs.delivery.parcel import Parcel, may_attach, with_or_without_pictures
from cogs.delivery.worker import Worker
from cogs.screens import games


@dataclass
class Showing:
    interaction: discord.Interaction  # only its token can edit a private message
    language: Language
    remark: str
    version: int = 0


class PrivateHand(Worker):
    def __init__(self, direct: Direct) -> None:
        super().__init__(direct.game, direct.post.tasks)
        self._direct = direct
        self._showings: list[Showing] = []

    def add(self, interaction: discord.Interaction, language: Language, remark: str) -> None:
        self._showings.append(Showing(interaction, language, remark))
        self.wake()

    def wake(self) -> None:
        if self._showings:
            super().wake()

    async def catch_up(self) -> None:
        match = await self._direct.post.matches.get(self.game)
        for showing in list(self._showings):
            is_latest = showing is self._showings[-1]
            lives = is_latest and match.is_open and not await self._direct.carries_hand(match)
            if not showing.version or (is_latest and showing.version < match.version):
                lives &= await self._show(showing, match)
            if not lives:
                self._showings.remove(showing)

    async def _show(self, showing: Showing, match: Match) -> bool:
        """False once the token has expired, or the player has dismissed the message."""
        direct, interaction = self._direct, showing.interaction
        if interaction.is_expired():
            return False
        stage = await direct.post.stage(match, direct.ledger.places[CHANNEL], showing.language)
        screen = games.private(stage, match.players.index(direct.slot), showing.remark)
        pictures = await direct.wants_pictures(match) and may_attach(interaction)
        parcel = await Parcel.of(screen, direct.post.studio, pictures=pictures)
        try:
            await with_or_without_pictures(
                parcel, lambda parcel: interaction.edit_original_response(**parcel.to_edit())
            )
        except discord.HTTPException as error:
            if failures.is_passing(error):
                raise
            return False
        showing.version, showing.remark = match.version, ""
        return True
