"""The lines and buttons that both games share: whose turn it is, and the result."""

from bot.rules.game import Happening
from bot.store.rows import Status
from bot.text import markup, results, terms
from cogs.screens import obstacles, ratings
from cogs.screens.controls import Action
from cogs.screens.screen import Button, Tone
from cogs.screens.stage import Stage


def turn(stage: Stage, reader: int | None = None) -> str:
    """Whose turn it is, for the public or for one seat."""
    say, seat = stage.language.say, stage.game.turn
    if seat is None:
        return ""
    if stage.match.status is Status.COMPUTER:
        return say("{name} is thinking…", name=stage.names[seat])
    if seat == reader:
        whose = "**" + say("Your turn.") + "**"
    else:
        whose = say("It's {name}'s turn.", name=stage.names[seat])
    return "▶️ " + stage.language.sentences(whose, time_left(stage))


def takeback(stage: Stage) -> str:
    match, say = stage.match, stage.language.say
    if match.takeback_asked_by is not None and match.is_open:
        return say(
            "{name} asks to take back their move.", name=stage.names[match.takeback_asked_by]
        )
    return say("The takeback was refused.") if match.takeback_refused and match.is_open else ""


def time_left(stage: Stage) -> str:
    if not stage.deadline or stage.match.is_solo or any(o.blocks for o in stage.obstacles):
        return ""
    return stage.language.say("Time runs out {when}.", when=markup.relative(stage.deadline))


def result(stage: Stage, reason: str = "") -> str:
    """Who won, the reason if the game was played out, and the new ratings."""
    match, language, outcome = stage.match, stage.language, stage.game.outcome
    if outcome is None:
        return ""
    if outcome.cause and outcome.cause.what is Happening.STOP and match.ended_by:
        reason = language.say("{name} stopped it.", name=stage.name(match.ended_by))
    elif outcome.cause:
        reason = results.cause(outcome, stage.names, language)
    absentees = [
        language.say(
            "{name} was away for over a third of their turns, which counts as leaving.",
            name=stage.names[seat],
        )
        for seat in sorted(outcome.forfeited - stage.game.left)
    ]
    winners = results.winners(outcome, stage.names, language)
    trophy = "🏆 " if outcome.winners else ""
    headline = trophy + language.sentences(winners, reason, *absentees)
    return markup.lines(headline, ratings.after_the_game(stage))


def variant(stage: Stage) -> str:
    """The names of the non-standard rules that the title does not already give."""
    unusual = stage.match.ruleset.unusual(stage.match.options).items()
    names = (terms.term(key, value, stage.language).name for key, value in unusual)
    return " · ".join(name for name in names if name != stage.title)


def trouble(stage: Stage) -> str:
    return obstacles.advice(stage.obstacles, stage.match.ruleset.name, stage.language)


def afterwards(stage: Stage) -> list[Button]:
    say = stage.language.say
    return [
        stage.button(say("Rematch"), Action.REMATCH, tone=Tone.MAIN),
        stage.button(say("Replay"), Action.REPLAY),
    ]


def link(stage: Stage, *, lasting: bool = False) -> str:
    """A `lasting` link is to the channel, since the game's message may be posted anew."""
    target = stage.channel_link if lasting else stage.link
    return f"[{stage.language.say('Go to the game')}]({target})" if target else ""
