"""What the holder of a link to the editor may do with a draft of Jinmetori's rules."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress

from bot.ai.levels import Level
from bot.matches.clocks.clock import Pace
from bot.matches.match import Person
from bot.matches.proposals import Proposal
from bot.matches.refusals import Denied
from bot.members.membership import Membership
from bot.members.preferences import Preferences
from bot.pairing.admission import Venue
from bot.play.access import Viewer
from bot.play.links import EditorLink, Links, game_of
from bot.play.service import Play
from bot.play.snapshot import Snapshot
from bot.rules.jinme import JINME
from bot.rules.protocol import Options
from bot.rules.refusals import GameOver
from bot.runtime.locks import KeyedLock
from bot.text.language import later
from bot.variants.service import VariantIsGone, Variants
from bot.variants.variant import Variant


class LinkIsDead(Exception):
    """It has expired or been replaced, or its member has gone."""


class Editor:
    def __init__(
        self,
        play: Play,
        links: Links,
        variants: Variants,
        membership: Membership,
        preferences: Preferences,
    ) -> None:
        self._play = play
        self._links = links
        self._variants = variants
        self._membership = membership
        self._preferences = preferences
        self._starting = KeyedLock()  # by member

    async def refreshed(self, link: EditorLink) -> EditorLink:
        """Raises LinkIsDead, as does every method that takes a link and acts."""
        latest = await self._links.refreshed(link)
        if not latest or self._membership.has_left(link.guild_id, link.user_id):
            raise LinkIsDead
        return latest

    async def check_membership(self, link: EditorLink) -> None:
        if not await self._membership.is_member(link.guild_id, link.user_id):
            raise LinkIsDead

    async def first_draft(self, link: EditorLink) -> Options | None:
        """The rules of the variant that the link was asked for, while that exists."""
        with suppress(VariantIsGone):
            variant = await self._variants.with_token(link.guild_id, link.user_id, link.variant)
            return variant.options
        return None

    async def running_game(self, link: EditorLink) -> Snapshot | None:
        """The one that was last started from the link, or its latest rematch."""
        if not (seat := game_of(await self.refreshed(link))):
            return None
        latest = max(await self._links.rematches(seat), default=seat.match_id)
        match = await self._play.open(
            latest, Viewer(link.user_id, link.guild_id, asks_discord=False)
        )
        return match if match.is_open else None

    async def play(
        self,
        link: EditorLink,
        chosen: Mapping[str, object],
        level: Level,
        order: Sequence[int],
        venue: Callable[[], Awaitable[Venue]],
    ) -> None:
        """Starts a game against the computer. It ends the link's last, so that none pile up."""
        options, host = JINME.complete(chosen), Person(link.user_id, link.name, link.username)
        pace = Pace((await self._preferences.server(link.guild_id)).pace)
        async with self._starting(link.user_id):
            await self._check_may_post(link)
            last = await self.running_game(link)
            proposal = Proposal(JINME, options, pace, host, [level], order, level=level)
            match = await self._play.propose(proposal, await venue())
            await self._links.lead_to(link, match.id)
            if last:
                with suppress(GameOver):
                    await self._play.stop(last.id, host)

    async def save(self, link: EditorLink, name: str, chosen: Mapping[str, object]) -> Variant:
        """Saving the same again succeeds, since the first answer may have been lost."""
        await self._check_may_post(link)
        with suppress(Denied):
            known = await self._variants.find(link.guild_id, link.user_id, name)
            if known.name.maker_id == link.user_id and known.options == JINME.complete(chosen):
                return known
        return await self._variants.save(link.guild_id, link.user_id, name, chosen)

    async def _check_may_post(self, link: EditorLink) -> None:
        is_timed_out = await self._membership.is_timed_out(link.guild_id, link.user_id)
        await self.refreshed(link)
        if is_timed_out:
            raise Denied(later("You are timed out in this server, so that has to wait."))
