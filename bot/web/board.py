"""What one link shows, and what its holder does there. Nothing here touches a socket."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.matches.match import Seen
from bot.matches.refusals import MovedOn, Outdated
from bot.play.access import Viewer
from bot.play.actions import Act
from bot.play.analysis import AnalysedGame
from bot.play.failures import apology
from bot.play.links import Link
from bot.play.snapshot import Snapshot
from bot.play.wording import Wording
from bot.rules.refusals import Refusal
from bot.text.language import Language, language_for, later
from bot.web import closing, frames, limits
from bot.web.games import Games

_OFFERS = Act.ASK_TAKEBACK, Act.OFFER_ENDING, Act.REMATCH, Act.JOIN


class Board:
    def __init__(self, games: Games, link: Link, language: Language) -> None:
        self.link = link
        self.language = language
        self.match_id = link.match_id
        """The link's match, and later its rematch."""
        self.has_seat = False
        self._games = games
        self._play = games.play
        # No move waits for Discord. `check_membership` asks it instead.
        self._viewer = Viewer(link.user_id, link.guild_id, asks_discord=False)
        self._stream = frames.Stream(has_editor=link.is_editors)

    async def check_link(self) -> None:
        """Raises Closing, as do the next two."""
        if not await self._games.links.is_alive(self.link):
            raise closing.dead_link(self.language)

    async def check_membership(self) -> None:
        await self._open(self.match_id, replace(self._viewer, asks_discord=True))

    async def look(self) -> list[str]:
        """The frames that bring the page up to date."""
        match = await self._open(self.match_id, self._viewer)
        rematch = None
        if not match.is_open and match.seat is not None:
            match = await self._latest_rematch() or match
            rematch = await self._rematch_lobby(match)
        member = await self._games.preferences.member(self.link.user_id)
        server = await self._games.preferences.server(match.guild_id)
        self.language = language_for(member.language, member.locale)
        if not frames.has_board(match):
            raise closing.set_aside(self.language)
        if match.is_open and match.game and match.seat in match.game.left:
            match = match.for_the_public()
        self.match_id, self.has_seat = match.id, match.seat is not None
        theme = member.theme_or(server.theme)
        preview = member.wants_preview(match.pace)
        return self._stream.after(match, self.language, theme, preview=preview, rematch=rematch)

    async def answer(self, request: frames.Act | frames.Ask) -> str:
        try:
            if request.game != self.match_id:
                raise MovedOn
            if isinstance(request, frames.Ask):
                return await self._tell(request)
            await self._do(request)
            return frames.done(request.id)
        except Refusal as refusal:
            return frames.refused(request.id, refusal, self.language)
        except Exception as error:
            sorry = apology(error, f"game {self.match_id}")
            return frames.refused(request.id, sorry, self.language)

    def analysed_game(self) -> AnalysedGame:
        count = partial(self._games.analyses.spend, self.link.user_id, limits.ANALYSES_A_MINUTE)
        return AnalysedGame(self._play, self._games.reviews, self.match_id, self._viewer, count)

    async def wording(self, match_id: int) -> Wording:
        match = await self._play.open(match_id, self._viewer)
        return Wording(match, frames.frames_of(match).NAMES, self.language)

    async def _open(self, match_id: int, viewer: Viewer) -> Snapshot:
        try:
            return await self._play.open(match_id, viewer)
        except Refusal:
            raise closing.dead_link(self.language) from None

    async def _latest_rematch(self) -> Snapshot | None:
        for match_id in await self._games.links.rematches(self.link):
            with suppress(Refusal):  # it may have begun without this member
                if (rematch := await self._play.open(match_id, self._viewer)).seat is not None:
                    return rematch
        return None

    async def _rematch_lobby(self, match: Snapshot) -> Snapshot | None:
        if not match.is_open and (match_id := await self._play.open_rematch_of(match.id)):
            with suppress(Refusal):
                lobby = await self._play.open(match_id, self._viewer)
                if not lobby.game and lobby.number in (*lobby.players, *lobby.invited):
                    return lobby
        return None

    async def _do(self, request: frames.Act) -> None:
        play, viewer, match_id = self._play, self._viewer, request.game
        if request.action in _OFFERS:
            self._games.offers.spend(self.link.user_id, limits.OFFERS_A_MINUTE)
        if request.action is Act.MOVE:
            await play.move(match_id, viewer, request.detail, Seen(request.version))
        elif request.action in (Act.REMATCH, Act.NEXT_LEVEL) or request.is_about_rematch:
            await self._do_about_rematch(request)
        else:
            await play.act(match_id, viewer, request.action, request.version)

    async def _do_about_rematch(self, request: frames.Act) -> None:
        play, viewer = self._play, self._viewer
        match = await play.open(request.game, viewer)
        match.check(Act.REMATCH)
        assert match.number
        person = match.people[match.number]
        venue = partial(self._games.rematch_venue, match, self.language)
        if request.action is Act.REMATCH:
            await play.rematch(match.id, viewer, person, venue)
        elif request.action is Act.NEXT_LEVEL:
            await play.next_level(match.id, viewer, person, venue)
        elif not (lobby := await self._rematch_lobby(match)):
            raise Outdated(later("That offer no longer stands."))
        elif request.action is Act.JOIN:
            await play.join(lobby.id, viewer, person)
        else:
            await play.act(lobby.id, viewer, request.action, lobby.version)

    async def _tell(self, request: frames.Ask) -> str:
        line = await self._play.hint(request.game, self._viewer) if request.about == "hint" else ()
        match = await self._play.open(request.game, self._viewer)
        if request.about == "ply":
            return frames.earlier(request.id, match, request.detail, self.language)
        match.check_turn(Seen(request.version))
        if line:
            return frames.hinted(request.id, match, line, self.language)
        try:
            move = await self._play.read_move(match.id, self._viewer, request.detail)
        except Refusal as refusal:
            return frames.refused(request.id, refusal, self.language, match)
        return frames.preview(request.id, match, move, self.language)
