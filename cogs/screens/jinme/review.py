"""A Jinmetori review shows where a move leads as a line of numbered stones."""

from collections.abc import Sequence
from functools import partial, reduce
from typing import cast

from bot.ai.analysis import Candidate
from bot.learning.judgement import JudgedMove, Review
from bot.render import charts
from bot.render import jinme as pictures
from bot.rules.jinme import Colour, Move, Position
from bot.text import markup
from bot.text.charts import Swing, chances_alt
from bot.text.jinme import lines, narration
from bot.text.jinme.diagram import diagram
from cogs.screens.display import MatchDisplay
from cogs.screens.jinme import board
from cogs.screens.jinme.board import position_of
from cogs.screens.review_kind import ReviewKind
from cogs.screens.screen import Button, Drawing, Screen


class JinmeReview(ReviewKind):
    def graph(
        self, display: MatchDisplay, review: Review, seat: int | None, points: Sequence[JudgedMove]
    ) -> tuple[Drawing, str]:
        """Black's, whichever seat has that colour."""
        by_seat = review.chances(0), review.chances(1)
        games = *(move.before for move in review.moves), review.game
        blacks = [cast(Position, game.position).seat_of(Colour.BLACK) for game in games]
        chances = [by_seat[black][ply] for ply, black in enumerate(blacks)]
        marked = []
        for point in points:  # `swap` changes who is Black
            before, _ = point.chances_for(blacks[point.ply])
            _, after = point.chances_for(blacks[point.ply + 1])
            marked.append(Swing(point.ply + 1, before, after))
        draw = partial(charts.winning_chances, chances, marked, display.look)
        return Drawing("chances", draw), chances_alt(chances, (), display.language)

    def mover(self, then: MatchDisplay) -> str:
        colour = position_of(then).mover
        assert colour is not None
        return f"{narration.STONES[colour]} {super().mover(then)}"

    def legend(self, then: MatchDisplay) -> str:
        return then.language.say("Stone 1 is the move, and the rest is the play that I expect.")

    def position_in_words(self, then: MatchDisplay) -> str:
        return diagram(position_of(then), then.language)

    def outcome(self, then: MatchDisplay, move: Candidate, title: str) -> Drawing:
        named = then.language.labelled(title, self.move_name(then, move.move))
        caption = then.language.say("{phrase}.", phrase=named)
        draw = partial(pictures.line, position_of(then), _line(move), then.look, caption)
        return Drawing("outcome", draw)

    def outcome_in_words(self, then: MatchDisplay, move: Candidate, title: str) -> str:
        start, language = position_of(then), then.language
        scores = narration.scores(reduce(Position.play, _line(move), start), then.names, language)
        told = language.labelled(f"**{title}**", lines.told(start, _line(move), language))
        return markup.lines(told, " · ".join(scores))

    def choosing(self, then: MatchDisplay, played: Move, way_out: Button) -> Screen:
        return board.choosing(then, played, way_out)


def _line(move: Candidate) -> Sequence[Move]:
    return cast(Sequence[Move], move.line)
