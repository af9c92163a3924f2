"""Ratings in words."""

from bot.ratings.ratings import (
    PROVISIONAL_GAMES,
    Unrated,
    is_provisional,
)
from bot.store.results import RatingChange
from bot.text.language import Language, later

_SURPRISES = {
    Unrated.COMPUTER: later("Unrated, because a computer had a seat."),
    Unrated.VARIANT: later("Unrated, because it wasn't played by the standard rules."),
    Unrated.HANDICAP: later("Unrated, because it had a handicap."),
    Unrated.SOLVED: later("Unrated, because this board is solved."),
    Unrated.TAKEBACK: later("Unrated, because a move was taken back."),
    Unrated.UNPLAYED: later("Unrated, because it ended before everyone had moved."),
}
_WARNINGS = {
    Unrated.BY_DM: later("Unrated, as is every game by DM."),
    Unrated.COMPUTER: later("Unrated, because a computer has a seat."),
    Unrated.VARIANT: later("Unrated, because these aren't the standard rules."),
    Unrated.HANDICAP: later("Unrated, because it has a handicap."),
    Unrated.SOLVED: later("Unrated, because this board is solved."),
}


def figure(rating: float, games: int) -> str:
    return f"{round(rating)}{'?' if is_provisional(games) else ''}"


def changed(change: RatingChange) -> str:
    gain = round(change.after) - round(change.before)
    signed = f"{gain:+}".replace("-", "−") if gain else "±0"
    return f"{figure(change.after, change.games)} ({signed})"


def footnote(language: Language) -> str:
    return language.say(
        "A rating is provisional, and marked ?, until {number} rated games are played.",
        number=PROVISIONAL_GAMES,
    )


def why_it_will_be_unrated(why: Unrated | None, language: Language) -> str:
    return language.say(_WARNINGS[why]) if why in _WARNINGS else ""


def why_it_was_unrated(why: Unrated | None, language: Language) -> str:
    return language.say(_SURPRISES[why]) if why in _SURPRISES else ""
