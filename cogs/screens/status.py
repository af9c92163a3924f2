"""The lines that both games put beside their controls: whose turn it is, and what is amiss."""

from datetime import datetime

from bot.store.rows import Status
from bot.text import markup
from cogs.screens import obstacles
from cogs.screens.display import MatchDisplay


def turn(display: MatchDisplay) -> str:
    say, seat = display.language.say, display.game.turn
    if seat is None or display.match.is_damaged:
        return ""
    if display.match.status is Status.COMPUTER:
        return say("{name} is thinking…", name=display.names[seat])
    if seat == display.seat:
        whose = "**" + say("Your turn.") + "**"
    else:
        whose = say("It's {name}'s turn.", name=display.names[seat])
    clock = f" ⏱️ {markup.relative(deadline)}" if (deadline := _deadline(display)) else ""
    return f"▶️ {whose}{clock}"  # one line on a phone


def prompt(display: MatchDisplay, advice: str = "") -> str:
    """All that the players need now. `advice` follows whose turn it is."""
    return markup.lines(
        trouble(display) if display.seat is None or _is_blocked(display) else "",
        *display.pauses(),
        *display.requests(),
        display.step.remark,
        turn(display),
        advice,
    )


def _is_blocked(display: MatchDisplay) -> bool:
    return any(obstacle.blocks for obstacle in display.obstacles)


def time_left(display: MatchDisplay) -> str:
    if not (deadline := _deadline(display)):
        return ""
    return display.language.say("Time runs out {when}.", when=markup.relative(deadline))


def _deadline(display: MatchDisplay) -> datetime | None:
    return None if display.match.is_solo or _is_blocked(display) else display.match.deadline


def trouble(display: MatchDisplay) -> str:
    return obstacles.advice(display.obstacles, display.kind.repost_command, display.language)


def link(display: MatchDisplay, *, lasting: bool = False) -> str:
    """A `lasting` link is to the channel, since the game's message may be posted anew."""
    target = display.channel_link if lasting else display.link
    label = display.language.say("Go to the game")
    return f"[{label}]({target})" if target else ""
