"""A study's message: its progress, and then its verdict, its chart and a typical game."""

from enum import StrEnum
from functools import partial

from bot.lab.plots import study_plot
from bot.lab.service import progress
from bot.render.animation import gif
from bot.render.games import picture_of
from bot.render.look import Look
from bot.rules.jinme import JINME
from bot.rules.records import Record
from bot.store.studies import StudyRun, StudyStage
from bot.studies import Fairness, Study
from bot.text import markup, terms
from bot.text.findings import conclusions, verdict_name
from bot.text.language import Language
from bot.variants.variant import Variant
from cogs.screens.controls import Control
from cogs.screens.screen import Button, Download, Drawing, Screen, Tone
from cogs.variants.screens import VariantAction

_BAR = 10
_LONGEST_RULES = 150
_LONGEST_MOVES = 700  # so that the verdict fits beside them


class StudyAction(StrEnum):
    STOP = "study-stop"


def under_way(run: StudyRun, variant: Variant, language: Language, *, is_compiling: bool) -> Screen:
    say, done = language.say, progress(run)
    bar = "▰" * int(done * _BAR) + "▱" * (_BAR - int(done * _BAR))
    if run.spent:
        state = language.count("{n} game played", "{n} games played", run.games)
    elif is_compiling:
        state = say("Waiting for the computer player to be ready")
    else:
        state = say("Starting")
    budget = say(
        "The computer plays itself whenever no game needs it, for {time} of its time at most.",
        time=_duration(run.budget, language),
    )
    text = markup.lines(
        _heading(variant, language), f"{bar} {done:.0%} · {state}", markup.small(budget)
    )
    return Screen(text, [[_stop_button(run, language)]])


def begun(run: StudyRun, language: Language) -> str:
    if run.stage == StudyStage.DONE:
        return language.say(
            "These rules have been studied already, so I'm posting the result here."
        )
    return language.say("The study has begun. I'll tell you here when it is ready.")


def busy(run: StudyRun, variant: Variant, language: Language) -> Screen:
    """With its own button, since the study's message may be far up, or deleted."""
    text = language.say(
        "One study runs here at a time, and that of **{name}** is at {part}.",
        name=variant.name.safe(language),
        part=f"{progress(run):.0%}",
    )
    return Screen(text, [[_stop_button(run, language)]])


def stopped(variant: Variant | None, language: Language) -> Screen:
    if not variant:
        return Screen(language.say("A study ended here, because its variant was deleted."))
    kept = language.say("It was stopped. Its games are kept, and the next study goes on from them.")
    return Screen(markup.lines(_heading(variant, language), kept))


def result(variant: Variant, study: Study, look: Look, *, text_mode: bool) -> Screen:
    language, say = look.language, look.language.say
    verdict = language.labelled(say("Verdict"), verdict_name(study.verdict, language))
    moves = markup.shorten(language.listing(study.typical_moves), _LONGEST_MOVES)
    in_words = markup.small(language.labelled(say("A typical game"), moves))
    text = markup.lines(
        _heading(variant, language),
        f"### {verdict}",
        _what_next(study, language),
        *(f"- {paragraph}" for paragraph in conclusions(study, language)),
        markup.small(say("Brackets hold 95% intervals. The animation is a typical game.")),
        in_words if text_mode else "",
    )
    show = Button(
        say("Show the variant"), Control(VariantAction.SHOW, detail=variant.token), Tone.MAIN
    )
    chart = Drawing("study", partial(study_plot, study, variant.name.plain(language), look))
    return Screen(text, [[show]], [chart], "" if text_mode else in_words)


def ready(run: StudyRun, variant: Variant, link: str, language: Language) -> Screen:
    """An edit notifies nobody."""
    assert run.user_id
    news = language.say("The study of **{name}** is ready.", name=variant.name.safe(language))
    return Screen(f"{markup.mention(run.user_id)} {news} {link}".strip(), pings=[run.user_id])


def animate(study: Study, look: Look) -> Download:
    """Runs in a search process."""
    say = look.language.say
    record = Record(JINME, JINME.complete(study.rules), ("", ""), study.typical_moves)
    look = Look(look.language, look.theme, ((say("Black"),), (say("White"),)))
    content = gif(picture_of(game, look) for game in record.replay())
    return Download("typical-game.gif", content, say("An animation of a typical game."))


def _stop_button(run: StudyRun, language: Language) -> Button:
    return Button(language.say("Stop the study"), Control(StudyAction.STOP, detail=run.token))


def _heading(variant: Variant, language: Language) -> str:
    title = language.say("A study of **{name}**", name=variant.name.safe(language))
    return f"{title} · {markup.shorten(terms.in_short(variant.rules, language), _LONGEST_RULES)}"


def _what_next(study: Study, language: Language) -> str:
    if study.complete or study.verdict is not Fairness.UNSETTLED:
        return ""
    return language.say("Its time ran out. Study it again to add more games.")


def _duration(seconds: float, language: Language) -> str:
    if seconds % 60:
        return language.count("{n} second", "{n} seconds", round(seconds))
    return language.count("{n} minute", "{n} minutes", round(seconds / 60))
