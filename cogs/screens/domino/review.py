"""A domino review shows what a move leaves in hand and on the ends, and no rival's tile."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Any, cast

from bot.ai.analysis import Candidate
from bot.learning.judgement import JudgedMove, Review
from bot.render import charts
from bot.render import domino as pictures
from bot.rules.domino import PASS, HandView, Move
from bot.text import markup
from bot.text.charts import Swing, chances_alt
from bot.text.domino import narration
from bot.text.domino.words import Words
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.domino import table
from cogs.screens.domino.plays import PlayChoice
from cogs.screens.review_kind import ReviewKind
from cogs.screens.screen import Button, Drawing, Screen


class DominoReview(ReviewKind):
    def graph(
        self, display: MatchDisplay, review: Review, seat: int | None, points: Sequence[JudgedMove]
    ) -> tuple[Drawing, str]:
        """One seat's, as it could tell them. They know nothing of a rival's mistake."""
        assert seat is not None
        chances, own = review.chances(seat), takewhile(lambda point: point.seat == seat, points)
        marked = [Swing(point.ply + 1, *point.chances_for(seat)) for point in own]
        draw = partial(charts.winning_chances, chances, marked, display.look, seat)
        in_words = chances_alt(chances, (), display.language, display.names[seat])
        return Drawing("chances", draw), in_words

    def move_name(self, then: MatchDisplay, move: Any) -> str:
        return Words(then.language, brief=True).move(move)

    def legend(self, then: MatchDisplay) -> str:
        """What the choice rested on, and the pictures leave out."""
        view, words = _view(then), Words(then.language, brief=True)
        held = narration.holdings(view.table, then.names, words)
        rivals = (line for seat, line in enumerate(held) if seat != view.seat)
        heading = then.language.say("Before the move:")
        return markup.lines(heading, *rivals, *narration.table(view.table, words))

    def position_in_words(self, then: MatchDisplay) -> str:
        view = _view(then)
        tiles = narration.hand_by_colour(view.hand, Words(then.language))
        return then.language.say("In hand: {tiles}", tiles=tiles)

    def outcome(self, then: MatchDisplay, move: Candidate, title: str) -> Drawing:
        played = cast(Move, move.move)
        return Drawing("outcome", partial(pictures.left_by, _view(then), played, then.look, title))

    def outcome_in_words(self, then: MatchDisplay, move: Candidate, title: str) -> str:
        played, words, language = cast(Move, move.move), Words(then.language), then.language
        after = _view(then).after(played)
        return markup.lines(
            language.labelled(f"**{title}**", words.move(played)),
            *narration.what_is_left(after, played, words),
        )

    def choosing(self, then: MatchDisplay, played: Move, way_out: Button) -> Screen:
        view, say = _view(then), then.language.say
        passing = [then.button(say("Pass"), Action.TAP, PASS)] if PASS in then.moves else []
        choice = PlayChoice(then, view, [*passing, way_out])
        picture = Drawing("hand", partial(pictures.hand, view, then.look, picked=choice.picked))
        in_words = markup.lines(*table.state(then), self.position_in_words(then))
        return Screen("", choice.rows(), [picture], in_words, prompt=choice.prompt())


def _view(then: MatchDisplay) -> HandView:
    return cast(HandView, then.game.own)
