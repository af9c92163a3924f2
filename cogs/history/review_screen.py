"""A game's review: the graph, and a page for each turning point."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from bot.ai.analysis import Candidate
from bot.learning import words
from bot.learning.judgement import JudgedMove, Review
from bot.rules.protocol import Move
from bot.text import markup
from cogs.screens import fitting, status
from cogs.screens.buttons import open_board
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.registry import kind_of
from cogs.screens.review_kind import ReviewKind
from cogs.screens.screen import Button, Row, Screen, Tone
from cogs.screens.step import Step

GRAPH = 0
"""The first page. The others have their turning points' numbers."""

_BAR = 12


class ReviewAction(StrEnum):
    """A control's version is the ply of its turning point."""

    TRY_AGAIN = "review-try"  # its detail is the action and the detail of a turn's own button
    SOLUTION = "review-solution"
    PLAY_FROM_HERE = "play-from-here"


class _Past(MatchDisplay):
    @property
    def moves(self) -> tuple[Move, ...]:
        """The computer's too."""
        return self.game.legal_moves


def progress(display: MatchDisplay, done: int, total: int) -> Screen:
    filled = _BAR * done // total
    told = display.language.say(
        "Reviewing the game: {done} of {total} positions…", done=done, total=total
    )
    bar = "▰" * filled + "▱" * (_BAR - filled)
    return Screen(markup.lines(_heading(display), told, bar))


def continued(display: MatchDisplay) -> Screen:
    """Of the game that Play from here has started."""
    started = display.language.say(
        "Your unrated game against the computer has started from that position. It is your turn."
    )
    where = markup.small(display.heading(status.link(display, lasting=True)))
    return Screen(markup.lines(started, where))


@dataclass(frozen=True)
class ReviewScreens:
    display: MatchDisplay
    review: Review

    @cached_property
    def kind(self) -> ReviewKind:
        kind = kind_of(self.display.match).review
        assert kind
        return kind

    @cached_property
    def points(self) -> list[JudgedMove]:
        return self.review.turning_points(self._seat, self.display.match.inherited)

    @cached_property
    def _seat(self) -> int | None:
        """Whose review it is. Where seats see different things, an onlooker's is a player's."""
        match = self.display.match
        if match.seat is not None or not match.ruleset.has_secrets:
            return match.seat
        return next(seat for seat, n in enumerate(match.players) if n not in match.computers)

    def page(self, number: int) -> Screen:
        if GRAPH < number <= len(self.points):
            return self._turning_point(self.points[number - 1])
        return self._graph()

    def point_at(self, ply: int) -> JudgedMove | None:
        """None if a later version has judged the game afresh."""
        return next((point for point in self.points if point.ply == ply), None)

    def page_of(self, point: JudgedMove) -> int:
        return [other.ply for other in self.points].index(point.ply) + 1

    def before(self, point: JudgedMove, step: Step | None = None) -> MatchDisplay:
        """The match as the mover saw it."""
        display = self.display
        match = replace(display.match, game=point.before.view(point.seat))
        return _Past(match, display.kind, display.language, display.theme, step=step or Step())

    def title(self, point: JudgedMove) -> str:
        say = self.display.language.say
        name = say("Turning point {number}", number=self.page_of(point))
        parts = [f"**{name}**", say("Move {number}", number=point.ply + 1)]
        if len(self.review.game.deals) > 1:
            parts.append(say("round {number}", number=len(point.before.deals)))
        return " · ".join(parts)

    def outcome(
        self,
        point: JudgedMove,
        move: Candidate,
        label: str,
        prompt: str,
        *first: Button,
    ) -> Screen:
        """Where one move leads. A phone has no room for two pictures above the buttons."""
        kind, then = self.kind, self.before(point)
        title = f"{label} · {words.percent(move.chance)}%"
        in_words = markup.lines(
            kind.position_in_words(then), kind.outcome_in_words(then, move, title)
        )
        legend = map(markup.small, kind.legend(then).splitlines())
        text = markup.lines(_heading(self.display), *legend)
        graph = self.display.button(then.language.say("Graph"), Action.REVIEW_POINT, GRAPH)
        last = [graph, *open_board(self.display)]
        rows = [first, self._into_the_game(point), *self._other_pages(point), last]
        return Screen(text, rows, [kind.outcome(then, move, title)], in_words, prompt=prompt)

    def solution(self, point: JudgedMove) -> Screen:
        say = self.display.language.say
        back = self.display.button(
            say("Show the move played"), Action.REVIEW_POINT, self.page_of(point)
        )
        prompt = self._told(point, hides_the_answer=False)
        return self.outcome(point, point.best, say("Better"), prompt, back)

    def control(self, action: StrEnum, point: JudgedMove, detail: str = "") -> Control:
        return replace(self.display.control(action, detail), version=point.ply)

    def try_again(self, point: JudgedMove) -> Button:
        label = self.display.language.say("Try again")
        return Button(label, self.control(ReviewAction.TRY_AGAIN, point), Tone.MAIN)

    def show_the_solution(self, point: JudgedMove) -> Button:
        label = self.display.language.say("Show the solution")
        return Button(label, self.control(ReviewAction.SOLUTION, point))

    def play_from_here(self, point: JudgedMove) -> Button:
        label = self.display.language.say("Play from here")
        return Button(label, self.control(ReviewAction.PLAY_FROM_HERE, point))

    def _graph(self) -> Screen:
        display, language = self.display, self.display.language
        no_points = language.say("I found no turning point: no single move cost much.")
        text = markup.lines(
            _heading(display),
            *(list(map(self._told, self.points)) or [no_points]),
            *self._play_and_luck(),
            markup.small(words.how_it_was_judged(self.review, language)),
        )
        graph, in_words = self.kind.graph(display, self.review, self._seat, self.points)
        rows = [*self._other_pages(None), [self._replay(0), *open_board(display)]]
        return Screen(text, rows, [graph], in_words, prompt=self._cause_of_defeat())

    def _play_and_luck(self) -> list[str]:
        display, review = self.display, self.review
        named = enumerate(display.names if review.game.ruleset.has_secrets else ())
        return [words.play_and_luck(review, seat, name, display.language) for seat, name in named]

    def _cause_of_defeat(self) -> str:
        if (seat := self._seat) is None:
            return ""
        display = self.display
        return words.cause_of_defeat(self.review, seat, display.names[seat], display.language)

    def _turning_point(self, point: JudgedMove) -> Screen:
        language = self.display.language
        prompt = markup.lines(self._told(point), words.luck_before(self.review, point, language))
        buttons = self.try_again(point), self.show_the_solution(point)
        return self.outcome(point, point.played, language.say("Played"), prompt, *buttons)

    def _told(self, point: JudgedMove, hides_the_answer: bool = True) -> str:
        kind, then = self.kind, self.before(point)
        played, better = kind.move_name(then, point.move), kind.move_name(then, point.best.move)
        better = f"||**{better}**||" if hides_the_answer else f"**{better}**"
        told = words.mistake(point, kind.mover(then), played, better, then.language)
        return markup.lines(self.title(point), told)

    def _other_pages(self, shown: JudgedMove | None) -> Sequence[Row]:
        display, say = self.display, self.display.language.say
        return fitting.lines_of(
            [
                display.button(say("Turning point {number}", number=n), Action.REVIEW_POINT, n)
                for n, point in enumerate(self.points, 1)
                if point is not shown
            ]
        )

    def _into_the_game(self, point: JudgedMove) -> Row:
        display = self.display
        step = point.ply + len(point.before.earlier_rounds)  # each round's end is a step too
        more = kind_of(display.match).replay_buttons(display, point.before.view(None))
        return [self.play_from_here(point), self._replay(step), *more]

    def _replay(self, step: int) -> Button:
        return self.display.button(self.display.language.say("Replay"), Action.REPLAY, step)


def _heading(display: MatchDisplay) -> str:
    return display.heading(display.language.listing(display.names))
