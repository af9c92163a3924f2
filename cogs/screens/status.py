"""The lines and buttons that both games share: whose turn it is, and the result."""

from bot.rules.game import Happening
from bot.store.rows import Status
from bot.text import markup, results, terms
from cogs.screens import obstacles, ratings
from cogs.screens.controls import Action
from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button, Tone


def turn(display: MatchDisplay, reader: int | None = None) -> str:
    """Whose turn it is, for the public or for one seat."""
    say, seat = display.language.say, display.game.turn
    if seat is None:
        return ""
    if display.match.status is Status.COMPUTER:
        return say("{name} is thinking…", name=display.names[seat])
    if seat == reader:
        whose = "**" + say("Your turn.") + "**"
    else:
        whose = say("It's {name}'s turn.", name=display.names[seat])
    return "▶️ " + display.language.sentences(whose, time_left(display))


def takeback(display: MatchDisplay) -> str:
    match, say = display.match, display.language.say
    if match.takeback_asked_by is not None and match.is_open:
        return say(
            "{name} asks to take back their move.", name=display.names[match.takeback_asked_by]
        )
    return say("The takeback was refused.") if match.takeback_refused and match.is_open else ""


def time_left(display: MatchDisplay) -> str:
    if not display.deadline or display.match.is_solo or any(o.blocks for o in display.obstacles):
        return ""
    return display.language.say("Time runs out {when}.", when=markup.relative(display.deadline))


def result(display: MatchDisplay, reason: str = "") -> str:
    """Who won, the reason if the game was played out, and the new ratings."""
    match, language, outcome = display.match, display.language, display.game.outcome
    if outcome is None:
        return ""
    if outcome.cause and outcome.cause.what is Happening.STOP and match.ended_by:
        reason = language.say("{name} stopped it.", name=display.name(match.ended_by))
    elif outcome.cause:
        reason = results.cause(outcome, display.names, language)
    absentees = [
        language.say(
            "{name} was away for over a third of their turns, which counts as leaving.",
            name=display.names[seat],
        )
        for seat in sorted(outcome.forfeited - display.game.left)
    ]
    winners = results.winners(outcome, display.names, language)
    trophy = "🏆 " if outcome.winners else ""
    headline = trophy + language.sentences(winners, reason, *absentees)
    return markup.lines(headline, ratings.after_the_game(display))


def variant(display: MatchDisplay) -> str:
    """The names of the non-standard rules that the title does not already give."""
    unusual = display.match.ruleset.unusual(display.match.options).items()
    names = (terms.term(key, value, display.language).name for key, value in unusual)
    return " · ".join(name for name in names if name != display.title)


def trouble(display: MatchDisplay) -> str:
    return obstacles.advice(display.obstacles, display.appearance.repost_command, display.language)


def afterwards(display: MatchDisplay) -> list[Button]:
    say = display.language.say
    return [
        display.button(say("Rematch"), Action.REMATCH, tone=Tone.MAIN),
        display.button(say("Replay"), Action.REPLAY),
    ]


def back_button(display: MatchDisplay) -> Button:
    return display.button(display.language.say("I'm back"), Action.BACK, tone=Tone.GOOD)


def link(display: MatchDisplay, *, lasting: bool = False) -> str:
    """A `lasting` link is to the channel, since the game's message may be posted anew."""
    target = display.channel_link if lasting else display.link
    label = display.language.say("Go to the game")
    return f"[{label}]({target})" if target else ""
