"""The lines that both games share: whose turn it is, and the result."""

from collections.abc import Sequence
from datetime import UTC, datetime

from bot.matches.decisions.requests import kept_by_takeback
from bot.matches.match import PauseCause
from bot.rules.game import Happening, Ply
from bot.store.rows import Status
from bot.text import markup, results, terms
from bot.text.language import later
from cogs.screens import obstacles, ratings
from cogs.screens.display import MatchDisplay

_PAUSES = {
    PauseCause.VACATION: later("{name} is away, and their clock is stopped until {when}."),
    PauseCause.DMS_CLOSED: later("I can't reach {name}, so their clock is stopped until {when}."),
}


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
    clock = f" ⏱️ {markup.relative(deadline)}" if (deadline := _deadline(display)) else ""
    return f"▶️ {whose}{clock}"  # one line on a phone


def prompt(display: MatchDisplay, advice: str = "") -> str:
    """All that the players need now. `advice` follows whose turn it is."""
    return markup.lines(
        trouble(display) if display.seat is None or _is_blocked(display) else "",
        *pauses(display),
        takeback(display),
        offer(display),
        display.step.remark,
        turn(display, display.seat),
        advice,
    )


def takeback(display: MatchDisplay) -> str:
    match, language, say = display.match, display.language, display.language.say
    if not match.is_open:
        return ""
    if (asker := match.takeback_asked_by) is not None:
        going = display.game.plies[kept_by_takeback(display.game, asker) :]
        asks = say(
            "{name} asks to take back {moves}.",
            name=display.names[asker],
            moves=_moves(display, going),
        )
        return language.sentences(asks, ratings.takeback_warning(display))
    if match.taken_back:
        return say("Taken back: {moves}.", moves=_moves(display, match.taken_back))
    return say("There will be no takeback.") if match.takeback_refused else ""


def _moves(display: MatchDisplay, plies: Sequence[Ply]) -> str:
    language, move_name = display.language, display.appearance.move_name
    return language.listing(
        language.say(
            "{move} ({name})", move=move_name(ply.move, language), name=display.names[ply.seat]
        )
        for ply in plies
    )


def offer(display: MatchDisplay) -> str:
    match, language, say = display.match, display.language, display.language.say
    if not match.is_open or not match.offer:
        return say("The game goes on.") if match.is_open and match.offer_refused else ""
    name = display.name(match.offer.agreed[0])
    if match.offer.ending is Happening.DRAW:
        return say("{name} offers a draw.", name=name)
    awaited = language.listing(display.name(n) for n in match.humans if n not in match.offer.agreed)
    return say("{name} wants to call the game off. To agree: {names}.", name=name, names=awaited)


def pauses(display: MatchDisplay) -> list[str]:
    return [
        display.language.say(
            _PAUSES[cause],
            name=display.name(number),
            when=markup.moment(datetime.fromtimestamp(until, UTC)),
        )
        for (number, cause), until in display.match.pauses.items()
        if until > display.now and number in display.match.humans and display.match.is_open
    ]


def _is_blocked(display: MatchDisplay) -> bool:
    return any(obstacle.blocks for obstacle in display.obstacles)


def time_left(display: MatchDisplay) -> str:
    if not (deadline := _deadline(display)):
        return ""
    return display.language.say("Time runs out {when}.", when=markup.relative(deadline))


def _deadline(display: MatchDisplay) -> datetime | None:
    return None if display.match.is_solo or _is_blocked(display) else display.deadline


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
    trophy = "🏆 " if 0 < len(outcome.winners) < display.game.seats else ""
    headline = trophy + language.sentences(winners, reason, *absentees)
    return markup.lines(headline, ratings.after_the_game(display))


def variant(display: MatchDisplay) -> str:
    """The names of the non-standard rules that the title does not already give."""
    unusual = display.match.ruleset.unusual(display.match.options).items()
    names = (terms.term(key, value, display.language).name for key, value in unusual)
    return " · ".join(name for name in names if name != display.title)


def trouble(display: MatchDisplay) -> str:
    return obstacles.advice(display.obstacles, display.appearance.repost_command, display.language)


def link(display: MatchDisplay, *, lasting: bool = False) -> str:
    """A `lasting` link is to the channel, since the game's message may be posted anew."""
    target = display.channel_link if lasting else display.link
    label = display.language.say("Go to the game")
    return f"[{label}]({target})" if target else ""
