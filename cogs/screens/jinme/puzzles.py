"""A puzzle, at each point of its solving."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial

from bot.ai.jinme.puzzles import puzzle_of_the_day
from bot.ai.levels import Level
from bot.render import jinme as pictures
from bot.render.look import Look
from bot.rules.jinme import Move
from bot.text import markup, terms
from bot.text.jinme import narration
from bot.text.jinme.diagram import colour_name, diagram
from bot.text.language import later
from cogs.screens.controls import Action, Control
from cogs.screens.jinme.attempt import Attempt
from cogs.screens.jinme.board import cell_menus
from cogs.screens.screen import Button, Drawing, Row, Screen

_OTHERS = {
    Level.EASY: later("New easy puzzle"),
    Level.MEDIUM: later("New medium puzzle"),
    Level.HARD: later("New hard puzzle"),
}


@dataclass(frozen=True)
class PuzzleScreens:
    """The screens that can follow from an attempt."""

    attempt: Attempt
    look: Look
    today: date

    def posed(self) -> Screen:
        return self._screen(self.attempt, self._task())

    def wrong(self, move: Move) -> Screen:
        say = self.look.language.say
        verdict = say("{move} doesn't win against the best defence. Try again.", move=move)
        return self._screen(self.attempt, self._task(), f"❌ {verdict}")

    def right(self, move: Move, replies: Sequence[Move]) -> Screen:
        language, say = self.look.language, self.look.language.say
        played = self.attempt.after([move])
        now, line = played.after(replies), self._line(played, replies)
        if now.position.mover is None:
            solved = say("{move} wins. Solved!", move=move)
            rest = say("The rest plays itself: {moves}", moves=line) if replies else ""
            return self._screen(
                now, f"🎉 {solved}", rest, narration.verdict(now.position, language)
            )
        other = colour_name(now.solver.other, language)
        answer = say("{colour} has no move.", colour=other)
        if replies:
            answer = say("{colour} answers {moves}.", colour=other, moves=language.listing(replies))
        praise = say("{move} is right.", move=move)
        return self._screen(
            now, language.sentences(f"✅ {praise}", answer, say("Find the next winning move."))
        )

    def solution(self, line: Sequence[Move]) -> Screen:
        language, say = self.look.language, self.look.language.say
        return self._screen(
            self.attempt,
            say("💡 {move} wins.", move=line[0]),
            say("With the best defence: {moves}", moves=self._line(self.attempt, line)),
            narration.verdict(self.attempt.after(line).position, language),
            suggested=line[0],
        )

    def _task(self) -> str:
        language = self.look.language
        colour = colour_name(self.attempt.solver, language)
        if self.attempt.moves:
            return language.say("You are {colour}. Find a move that still wins.", colour=colour)
        return language.say("You are {colour}. Exactly one move wins: find it.", colour=colour)

    def _line(self, attempt: Attempt, moves: Sequence[Move]) -> str:
        """Each move with its colour, since a player may be skipped."""
        position, told = attempt.position, []
        for move in moves:
            assert position.mover is not None
            told.append(f"{narration.STONES[position.mover]}{move}")
            position = position.play(move)
        return " ".join(told)

    def _screen(self, attempt: Attempt, *lines: str, suggested: Move | None = None) -> Screen:
        language, puzzle, position = self.look.language, attempt.puzzle, attempt.position
        title = language.say("Puzzle {id}", id=puzzle.id)
        if puzzle == puzzle_of_the_day(self.today):
            title = language.say("Today's puzzle")
        heading = f"**{title}** · {terms.term('level', puzzle.grade, language).name}"
        picture = Drawing(
            "puzzle", partial(pictures.board, position, self.look, suggested=suggested)
        )
        rows = self._controls(attempt, offer_solution=suggested is None)
        return Screen(markup.lines(heading, *lines), rows, [picture], diagram(position, language))

    def _controls(self, attempt: Attempt, offer_solution: bool) -> list[Row]:
        language, puzzle, say = self.look.language, attempt.puzzle, self.look.language.say
        cells = [move.cells[0] for move in attempt.position.legal_moves]
        menus = cell_menus(cells, partial(attempt.control, Action.PUZZLE_MOVE), language)
        buttons = []
        if cells and offer_solution:
            buttons.append(
                Button(say("Show the solution"), attempt.control(Action.PUZZLE_SOLUTION))
            )
        if attempt.moves:
            buttons.append(Button(say("Start again"), Attempt(puzzle).control(Action.PUZZLE)))
        others = [
            Button(say(label), Control(Action.PUZZLE_OTHER, detail=f"{grade}/{puzzle.id}"))
            for grade, label in _OTHERS.items()
        ]
        return [*menus, *filter(None, (buttons, others))]
