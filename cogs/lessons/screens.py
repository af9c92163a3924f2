"""A lesson's questions, and what each answer brings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.render.look import Look
from bot.rules.refusals import Refusal
from bot.text import markup
from bot.text.domino import lesson as domino
from bot.text.jinme import lesson as jinme
from bot.text.language import Language
from bot.text.lesson import Answer, Step
from bot.text.refusals import explain
from cogs.lessons import positions
from cogs.screens import status
from cogs.screens.controls import Action, Control
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Row, Screen, Tone

LESSONS = {"jinme": jinme.lesson, "domino": domino.lesson}

_SHORT_LABEL = 8  # longer ones get a row each, to stay readable on a phone


class LessonAction(StrEnum):
    PLAY = "lesson-play"


@dataclass(frozen=True)
class Bookmark:
    """A step of one game's lesson."""

    kind: str
    index: int = 0

    @property
    def step(self) -> Step:
        return LESSONS[self.kind]().steps[self.index]

    @property
    def control(self) -> Control:
        return Control(Action.LESSON, detail=f"{self.kind} {self.index}")

    def answer_control(self, answer: int) -> Control:
        return Control(Action.LESSON_MOVE, detail=f"{self.kind} {self.index} {answer}")


def bookmarks(kind: str) -> list[Bookmark]:
    return [Bookmark(kind, index) for index in range(len(LESSONS[kind]().steps))]


def start_button(kind: str, language: Language) -> Button:
    return Button(language.say(LESSONS[kind]().name), Bookmark(kind).control, Tone.MAIN)


def question(at: Bookmark, look: Look, warning: str = "") -> Screen:
    step, language = at.step, look.language
    buttons = [
        Button(positions.label(answer.move, language), at.answer_control(number))
        for number, answer in enumerate(step.answers)
    ]
    are_short = all(len(button.label) <= _SHORT_LABEL for button in buttons)
    rows: list[Row] = [buttons] if are_short else [[button] for button in buttons]
    task = language.say(step.task)
    prompt = markup.lines(warning, f"**{task}**")
    return _page(
        at, positions.shown(step.position, look, marked=step.marked), prompt, rows, language
    )


def judged(at: Bookmark, answer: Answer, look: Look) -> Screen:
    """The rules judge the move; the lesson only says whether a legal one does the task."""
    language, before = look.language, at.step.position
    remark = language.say(answer.remark) if answer.remark else ""
    try:
        after = before.play(answer.move)
    except Refusal as refusal:
        why = language.sentences(explain(refusal, language), remark)
        if pictured := positions.refused(before, refusal, look):
            return _wrong(at, pictured, why, language)
        return question(at, look, f"❌ {why}")
    if not answer.right:
        after = after.play(answer.reply) if answer.reply else after
        return _wrong(at, positions.shown(after, look), remark, language)
    shown = positions.shown(after, look, marked=at.step.marked)
    if following := bookmarks(at.kind)[at.index + 1 :]:
        onward = Button(language.say("Next"), following[0].control, Tone.MAIN)
        return _page(at, shown, f"✅ {remark}", [[onward]], language)
    farewell = language.say(LESSONS[at.kind]().farewell)
    play = Control(LessonAction.PLAY, detail=at.kind)
    buttons = [Button(language.say("Play the easy computer"), play, Tone.GOOD)]
    rows = [buttons + _other_lessons(at.kind, language)]
    return _page(at, shown, f"✅ {remark}\n\n{farewell}", rows, language)


def first_game(display: MatchDisplay) -> Screen:
    """Takes the lesson's place, so that the game is the only picture in sight."""
    language, kind = display.language, display.match.ruleset.name
    started = language.say(
        "Your game against the easy computer has started, in a new message below."
    )
    text = markup.lines(started, markup.small(display.heading(status.link(display, lasting=True))))
    return Screen(text, [_other_lessons(kind, language)])


def _other_lessons(kind: str, language: Language) -> list[Button]:
    return [
        replace(start_button(other, language), tone=Tone.PLAIN)
        for other in LESSONS
        if other != kind
    ]


def _wrong(at: Bookmark, shown: Screen, why: str, language: Language) -> Screen:
    again = Button(language.say("Try again"), at.control, Tone.MAIN)
    return _page(at, shown, f"❌ {why}", [[again]], language)


def _page(
    at: Bookmark, shown: Screen, prompt: str, rows: Sequence[Row], language: Language
) -> Screen:
    lesson, say = LESSONS[at.kind](), language.say
    title, name = say(at.step.title), say(lesson.name)
    heading = f"**{title}** · {name} · {at.index + 1}/{len(lesson.steps)}"
    text = markup.lines(heading, say(at.step.explanation))
    return replace(shown, text=text, prompt=prompt, rows=rows)
