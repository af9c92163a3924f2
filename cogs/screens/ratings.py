"""Ratings in words."""

from bot.ratings.ratings import (
    PROVISIONAL_GAMES,
    Unrated,
    is_provisional,
    why_never_rated,
    why_unrated,
)
from bot.store.results import RatingChange
from bot.text import markup
from bot.text.language import Language, later
from cogs.screens.display import MatchDisplay

_SURPRISES = {
    Unrated.COMPUTER: later("Unrated, because a computer had a seat."),
    Unrated.VARIANT: later("Unrated, because it wasn't played by the standard rules."),
    Unrated.TAKEBACK: later("Unrated, because a move was taken back."),
    Unrated.UNPLAYED: later("Unrated, because it ended before everyone had moved."),
}
_WARNINGS = {
    Unrated.BY_DM: later("Unrated, as is every game by DM."),
    Unrated.COMPUTER: later("Unrated, because a computer has a seat."),
    Unrated.VARIANT: later("Unrated, because these aren't the standard rules."),
}


def figure(rating: float, games: int) -> str:
    return f"{round(rating)}{'?' if is_provisional(games) else ''}"


def changed(change: RatingChange) -> str:
    gain = round(change.after) - round(change.before)
    signed = f"{gain:+}".replace("-", "−") if gain else "±0"
    return f"{figure(change.after, change.games)} ({signed})"


def footnote(language: Language) -> str:
    return markup.small(
        language.say(
            "A rating is provisional, and marked ?, until {number} rated games are played.",
            number=PROVISIONAL_GAMES,
        )
    )


def before_the_game(display: MatchDisplay) -> str:
    """For a challenge or a lobby: why its game will be unrated, if it will."""
    why = why_never_rated(display.match)
    return markup.small(display.language.say(_WARNINGS[why])) if why in _WARNINGS else ""


def takeback_warning(display: MatchDisplay) -> str:
    is_at_stake = why_never_rated(display.match) is None
    return display.language.say("A takeback makes this game unrated.") if is_at_stake else ""


def after_the_game(display: MatchDisplay) -> str:
    """Each player's new rating, or why there is none if they may have expected one."""
    match, say = display.match, display.language.say
    changes = [
        f"{display.name(number)} {changed(match.rating_changes[number])}"
        for number in match.players
        if number in match.rating_changes
    ]
    if changes:
        unsure = any(is_provisional(change.games) for change in match.rating_changes.values())
        told = say("Ratings: {changes}", changes=" · ".join(changes))
        return markup.lines(told, footnote(display.language) if unsure else "")
    why, people = why_unrated(match), len(match.players) - len(match.computers)
    return markup.small(say(_SURPRISES[why])) if why in _SURPRISES and people > 1 else ""
