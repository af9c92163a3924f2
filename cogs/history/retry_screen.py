"""Try again: a turning point's position with a turn's own buttons, and the verdict on a try."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.learning import words
from bot.learning.judgement import JudgedMove
from bot.text import markup
from cogs.history.review_screen import ReviewAction, ReviewScreens
from cogs.screens.screen import Button, Row, Screen
from cogs.screens.step import Step


@dataclass(frozen=True)
class RetryScreens:
    review: ReviewScreens
    point: JudgedMove

    def asking(self, step: Step) -> Screen:
        kind, then = self.review.kind, self.review.before(self.point, step)
        task = then.language.say(
            "{name} chose {played}. Find a better move.",
            name=kind.mover(then),
            played=kind.move_name(then, self.point.move),
        )
        screen = kind.choosing(then, self.point.move, self.review.show_the_solution(self.point))
        return replace(
            screen,
            text=then.heading(self.review.title(self.point)),
            rows=list(map(self._readdressed, screen.rows)),
            prompt=markup.lines(task, screen.prompt),
        )

    def verdict(self, tried: JudgedMove) -> Screen:
        review, point, language = self.review, self.point, self.review.display.language
        name = review.kind.move_name(review.before(point), tried.move)
        told = words.second_try(tried, point, name, language)
        mark, buttons = "✅", [review.show_the_solution(point)]
        if not tried.makes_up_for(point):
            mark, buttons = "❌", [review.try_again(point), *buttons]
        prompt = markup.lines(review.title(point), f"{mark} {told}")
        return review.outcome(point, tried.played, language.say("Your try"), prompt, *buttons)

    def _readdressed(self, row: Row) -> Row:
        """A turn's buttons would play in the match, which is over."""
        assert isinstance(row, Sequence)
        return [b if b.control.action == ReviewAction.SOLUTION else self._to_retry(b) for b in row]

    def _to_retry(self, button: Button) -> Button:
        detail = f"{button.control.action} {button.control.detail}"
        control = self.review.control(ReviewAction.TRY_AGAIN, self.point, detail)
        return replace(button, control=control)
