"""A server's daily puzzle: its post before and after the answer, and a member's streaks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from bot.ai.jinme.puzzles import Puzzle
from bot.learning.daily_puzzles import Streaks
from bot.render import jinme as pictures
from bot.render.look import Look
from bot.rules.jinme import Move
from bot.text import markup, terms
from bot.text.jinme.diagram import colour_name, diagram
from bot.text.jinme.lines import told
from bot.text.language import Language
from cogs.puzzles.attempt import Attempt
from cogs.screens.controls import Action, Control
from cogs.screens.screen import Button, Drawing, Screen, Tone

_SOLVERS_NAMED = 30


@dataclass(frozen=True)
class DailyScreens:
    puzzle: Puzzle
    number: int
    look: Look

    def posed(self, answer_at: datetime, last_answer: str = "") -> Screen:
        """`last_answer` is a link to the post before this one."""
        language, say, position = self.look.language, self.look.language.say, self.puzzle.position
        colour = colour_name(Attempt(self.puzzle).solver, language)
        label = say("The last answer")
        notes = (
            say("Answer and solvers {when}", when=markup.relative(answer_at)),
            f"[{label}]({last_answer})" if last_answer else "",
        )
        text = markup.lines(
            self._heading,
            say("{colour} to play, and exactly one move wins.", colour=colour),
            markup.small(" · ".join(filter(None, notes))),
        )
        picture = Drawing("puzzle", partial(pictures.board, position, self.look))
        solve = Button(say("Solve"), self.control, Tone.MAIN)
        return Screen(text, [[solve]], [picture], diagram(position, language))

    def answered(self, line: Sequence[Move], tries: Mapping[int, bool]) -> Screen:
        language, say, position = self.look.language, self.look.language.say, self.puzzle.position
        text = markup.lines(
            self._heading, say("💡 {move} wins.", move=line[0]), _solvers(tries, language)
        )
        picture = Drawing("puzzle", partial(pictures.line, position, line, self.look))
        stand_in = markup.lines(diagram(position, language), told(position, line, language))
        return Screen(text, [[Button(say("Practise"), self.control)]], [picture], stand_in)

    @property
    def _heading(self) -> str:
        return heading(self.puzzle, self.number, self.look.language)

    @property
    def control(self) -> Control:
        return Attempt(self.puzzle).control(Action.PUZZLE)


def heading(puzzle: Puzzle, number: int, language: Language) -> str:
    title = language.say("Daily puzzle {number}", number=number)
    return f"**{title}** · {terms.term('level', puzzle.grade, language).name}"


def streak_lines(streaks: Streaks | None, language: Language) -> list[str]:
    if streaks is None:
        return []
    say = language.say
    return [
        "### " + say("Daily puzzle"),
        say("Solved at the first try: {solved} of {tried}", **vars(streaks)),
        say("Streak: {current} (best: {longest})", **vars(streaks)),
    ]


def _solvers(tries: Mapping[int, bool], language: Language) -> str:
    solvers, say = [user_id for user_id, solved in tries.items() if solved], language.say
    if not tries:
        return ""
    tally = say(
        "Solved at the first try: {solved} of {tried}", solved=len(solvers), tried=len(tries)
    )
    names = language.listing(map(markup.mention, solvers[:_SOLVERS_NAMED]))
    if unnamed := len(solvers[_SOLVERS_NAMED:]):
        names = say("{names} and {number} more", names=names, number=unnamed)
    return markup.lines(tally, f"🎉 {names}" if names else "")
