"""Names and explanations for formats and results."""

from collections.abc import Sequence

from bot.store.tournament_rows import Basis, Format, Result
from bot.text.language import Language, later

NONE_YET = later("This server has no tournament yet. `/tournament create` makes one.")
FORMAT_NAMES = {
    Format.SWISS: later("Swiss"),
    Format.LEAGUE: later("League"),
    Format.KNOCKOUT: later("Knockout"),
}
FORMAT_SUMMARIES = {
    Format.SWISS: later("A few rounds, in which equal scores meet."),
    Format.LEAGUE: later("Everyone meets once."),
    Format.KNOCKOUT: later("Seeded by rating, and a loss puts you out."),
}
RULINGS = {
    Result.FIRST: later("The first-named player wins"),
    Result.DRAW: later("A draw"),
    Result.SECOND: later("The second-named player wins"),
    Result.NEITHER: later("Both lose"),
}
SCORES = {Result.FIRST: "1–0", Result.DRAW: "½–½", Result.SECOND: "0–1", Result.NEITHER: "0–0"}
BASES = {
    Basis.TIME: later("on time"),
    Basis.WITHDRAWAL: later("by withdrawal"),
    Basis.RULING: later("set by an organiser"),
}


def format_line(format: Format, language: Language) -> str:
    say = language.say
    return language.labelled(say(FORMAT_NAMES[format]), say(FORMAT_SUMMARIES[format]))


def verdict(result: Result, names: Sequence[str], language: Language) -> str:
    """A result that names its winner, from the players' names by seat."""
    if result in (Result.FIRST, Result.SECOND):
        return language.say("{name} wins", name=names[0 if result is Result.FIRST else 1])
    return language.say(RULINGS[result])


def ruling_line(result: Result, language: Language) -> str:
    return language.labelled(SCORES[result], language.say(RULINGS[result]))


def tie_rule(format: Format, language: Language) -> str:
    if format is Format.KNOCKOUT:
        return language.say(
            "A draw is replayed with the seats changed. After two, the higher seed goes through."
        )
    return language.say(
        "A win is 1 and a draw ½. Ties go by the points of those you beat, and half of those "
        "you drew with (Sonneborn–Berger), then head to head."
    )
