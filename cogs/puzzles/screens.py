"""A puzzle, at each point of its solving."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import partial, reduce

from bot.ai.jinme.puzzles import puzzle_of_the_day
from bot.ai.levels import Level
from bot.learning.daily_puzzles import Participation
from bot.render import jinme as pictures
from bot.render.look import Look
from bot.rules.jinme import Cell, Move, Position
from bot.text import markup, terms
from bot.text.jinme import lines, narration
from bot.text.jinme.diagram import colour_name, diagram
from bot.text.language import later
from cogs.puzzles import daily_screens
from cogs.puzzles.attempt import Attempt
from cogs.screens.controls import Action, Control
from cogs.screens.jinme.cells import CellChoice
from cogs.screens.screen import Button, Drawing, Row, Screen, Tone

_OTHERS = {
    Level.EASY: later("New easy puzzle"),
    Level.MEDIUM: later("New medium puzzle"),
    Level.HARD: later("New hard puzzle"),
}


class PuzzleAction(StrEnum):
    ROW = "puzzle-row"


@dataclass(frozen=True)
class PuzzleScreens:
    """The screens that can follow from an attempt."""

    attempt: Attempt
    look: Look
    today: date
    part: Participation | None = None  # if it is the server's daily puzzle

    def posed(self) -> Screen:
        language, say = self.look.language, self.look.language.say
        colour = colour_name(self.attempt.solver, language)
        task = say("You are {colour}. Exactly one move wins: find it.", colour=colour)
        if self.attempt.moves:
            task = say("You are {colour}. Find a move that still wins.", colour=colour)
        return self._asking(markup.lines(task, self._stakes()))

    def controls(self, row: str = "") -> list[Row]:
        """The last row is the same after each move, so that no cell shifts under a finger."""
        attempt, language = self.attempt, self.look.language
        cells = self._choice().buttons(
            row,
            partial(attempt.control, Action.PUZZLE_MOVE),
            partial(attempt.control, PuzzleAction.ROW),
            language,
        )
        if not self.part:
            return [*cells, [self._show_solution(attempt), *self._others()]]
        # A second tap on the post's Solve falls on the first of these, and must not end the try.
        again = replace(self._start_again(attempt), disabled=not attempt.moves)
        return [*cells, [again, self._show_solution(attempt)]]

    def right(self, move: Move, replies: Sequence[Move]) -> Screen:
        """For a move after which there is more to find."""
        language, say = self.look.language, self.look.language.say
        other = colour_name(self.attempt.solver.other, language)
        answer = say("{colour} has no move.", colour=other)
        if replies:
            answer = say("{colour} answers {moves}.", colour=other, moves=language.listing(replies))
        praise = say("{move} is right.", move=move)
        return replace(self, attempt=self.attempt.after([move, *replies]))._asking(
            language.sentences(f"✅ {praise}", answer, say("Find the next winning move."))
        )

    def solved(self, rest: Sequence[Move]) -> Screen:
        say, attempt = self.look.language.say, self.attempt
        if self.part and self.part.solved:
            streak = say("Streak: {days}", days=self.part.streak)
            verdict = "🎉 " + say("Solved at the first try!") + f" · {streak}"
        elif self.part or attempt.is_retry:
            verdict = "✅ " + say("Solved, though not at the first try.")
        else:
            verdict = "🎉 " + say("Solved!")
        again = self._start_again(replace(attempt, is_retry=True))
        return self._line(attempt.puzzle.position, [*attempt.line, *rest], verdict, [again])

    def wrong(self, refutation: Sequence[Move]) -> Screen:
        language, position = self.look.language, self.attempt.position
        verdict = reduce(Position.play, refutation, position).verdict
        assert verdict
        told = later("{move} only draws. This is the best play after it.")
        if verdict.winner is not None:
            told = later("{move} loses. This is the best play after it.")
        retry = replace(self.attempt, is_retry=True)
        again = Button(language.say("Try again"), retry.control(Action.PUZZLE), Tone.MAIN)
        prompt = "❌ " + language.say(told, move=refutation[0])
        return self._line(position, refutation, prompt, [again, self._show_solution(retry)])

    def solution(self, line: Sequence[Move]) -> Screen:
        language, say = self.look.language, self.look.language.say
        retry = replace(self.attempt, is_retry=True)
        again = Button(say("Try again"), retry.control(Action.PUZZLE), Tone.MAIN)
        prompt = language.sentences(
            say("💡 {move} wins.", move=line[0]), say("This is the best defence.")
        )
        return self._line(self.attempt.position, line, prompt, [again])

    def _choice(self) -> CellChoice:
        position = self.attempt.puzzle.position
        choice, tapped = CellChoice(_cells(position)), []
        for move in self.attempt.line:
            tapped.append(move.cells[0])
            position = position.play(move)
            if position.mover is self.attempt.solver:  # after their move and any replies
                choice, tapped = choice.followed_by(tapped[0], _cells(position)), []
        return choice

    def _stakes(self) -> str:
        say = self.look.language.say
        if self.part is None:
            return ""
        if self.part.solved is None:
            return say("Only your first try counts for your streak.")
        if self.part.solved:
            return say("You have solved this one already.")
        return say("Your first try is over, so this is practice.")

    def _asking(self, prompt: str) -> Screen:
        position = self.attempt.position
        picture = Drawing("puzzle", partial(pictures.board, position, self.look))
        in_words = diagram(position, self.look.language)
        return Screen(self._heading(), self.controls(), [picture], in_words, prompt=prompt)

    def _line(
        self, start: Position, moves: Sequence[Move], prompt: str, buttons: Sequence[Button]
    ) -> Screen:
        language, end = self.look.language, reduce(Position.play, moves, start)
        picture = Drawing("puzzle", partial(pictures.line, start, moves, self.look))
        in_words = markup.lines(
            lines.told(start, moves, language),
            diagram(end, language),
            narration.verdict(end, language),
        )
        rows = [buttons, self._others()]
        return Screen(self._heading(), rows, [picture], in_words, prompt=prompt)

    def _heading(self) -> str:
        language, puzzle = self.look.language, self.attempt.puzzle
        if self.part:
            return daily_screens.heading(puzzle, self.part.number, language)
        title = language.say("Puzzle {id}", id=puzzle.id)
        if puzzle == puzzle_of_the_day(self.today):
            title = language.say("Today's puzzle")
        return f"**{title}** · {terms.term('level', puzzle.grade, language).name}"

    def _show_solution(self, attempt: Attempt) -> Button:
        label = self.look.language.say("Show the solution")
        return Button(label, attempt.control(Action.PUZZLE_SOLUTION))

    def _start_again(self, attempt: Attempt) -> Button:
        control = replace(attempt, moves=()).control(Action.PUZZLE)
        return Button(self.look.language.say("Start again"), control)

    def _others(self) -> list[Button]:
        say, seen = self.look.language.say, self.attempt.puzzle.id
        return [
            Button(say(label), Control(Action.PUZZLE_OTHER, detail=f"{grade}/{seen}"))
            for grade, label in _OTHERS.items()
        ]


def _cells(position: Position) -> list[Cell]:
    return [move.cells[0] for move in position.legal_moves]
