"""A finished game for one viewer to analyse: any of its positions, and any line from there."""

from collections.abc import AsyncIterator, Callable, Hashable, Sequence
from dataclasses import dataclass

from cachetools import LRUCache

from bot.ai.analysis import Analysis
from bot.learning.judgement import JudgedMove, Review
from bot.learning.reviews import Progress, Reviews
from bot.matches.refusals import Denied
from bot.play.access import Viewer
from bot.play.service import Play
from bot.rules.game import Game
from bot.rules.protocol import Move
from bot.text.language import later

_ROUGH_DEPTH = 0
_REMEMBERED = 64


@dataclass(frozen=True)
class Finding:
    """What is known so far of one position."""

    game: Game
    played: Move | None  # the game's own next move; None at its end, and in a line
    is_in_a_line: bool
    analysis: Analysis | None  # of the mover's choices; it is rough at first
    judged: JudgedMove | None  # the move played, or the line's last, as a review would judge it
    is_final: bool


class AnalysedGame:
    """`count_search` is called once for each position of a line that is new, and may refuse it."""

    def __init__(
        self,
        play: Play,
        reviews: Reviews,
        match_id: int,
        viewer: Viewer,
        count_search: Callable[[], None],
    ) -> None:
        self.match_id = match_id
        self.review: Review | None = None
        self._play = play
        self._reviews = reviews
        self._viewer = viewer
        self._count_search = count_search
        self._games: Sequence[Game] = []
        self._reviewed: dict[Hashable, Analysis] = {}
        self._recent: LRUCache[Hashable, Analysis] = LRUCache(_REMEMBERED)

    async def finished_game(self) -> Game:
        """Asked for every time, since the viewer may have lost the right to see it."""
        return await self._play.finished_game(self.match_id, self._viewer)

    async def make_review(self, progress: Progress) -> Review:
        game, member = await self.finished_game(), self._viewer.user_id
        if not self.review:
            self.review = await self._reviews.of(self.match_id, game, progress, member)
            self._reviewed = {_key(move.before): move.analysis for move in self.review.moves}
        return self.review

    async def findings(self, ply: int, line: Sequence[str]) -> AsyncIterator[Finding]:
        """The position after so many of the game's moves and then the line, ever better known."""
        games = await self._follow(ply, line)
        here, plies = games[-1], self._games[-1].plies
        played = plies[ply].move if not line and ply < len(plies) else None
        include = [played] if played else []
        before, move = (games[-2], here.plies[-1].move) if line else (here, played)

        def known(rough: Analysis | None = None) -> Finding:
            sharp, judged = self._recall(here, *include), None
            if move and (analysis := self._recall(before, move)):
                judged = JudgedMove(before, move, analysis)
            is_final = bool((sharp or here.turn is None) and (judged or not move))
            return Finding(here, played, bool(line), sharp or rough, judged, is_final)

        yield (found := known())
        if line and not found.is_final:
            self._count_search()
        if here.turn is not None and not found.analysis:
            rough = await self._reviews.analyse(here, _ROUGH_DEPTH, include, self._viewer.user_id)
            yield (found := known(rough))
        if move and not found.judged:
            await self._sharpen(before, move)
            yield (found := known(found.analysis))
        if not found.is_final:
            await self._sharpen(here)
            yield known()

    async def _follow(self, ply: int, line: Sequence[str]) -> list[Game]:
        whole = await self.finished_game()
        self._games = self._games or await self._reviews.at_each_ply(self.match_id, whole)
        if ply >= len(self._games):
            raise Denied(later("This game has no such move."))
        games = [self._games[ply]]
        for text in line:
            games.append(games[-1].play(games[-1].parse(text)))
        if line:
            await self._play.check_not_being_played(self._viewer, games[-2:])
        return games

    def _recall(self, game: Game, *include: Move) -> Analysis | None:
        for known in (self._reviewed, self._recent):
            analysis = known.get(_key(game))
            if analysis and {*include} <= {candidate.move for candidate in analysis.candidates}:
                return analysis
        return None

    async def _sharpen(self, game: Game, *include: Move) -> None:
        """No deeper than a review: the figures then agree, and no live game waits for long."""
        member = self._viewer.user_id
        self._recent[_key(game)] = await self._reviews.analyse(game, None, include, member)


def _key(game: Game) -> Hashable:
    return game.plies, game.left
