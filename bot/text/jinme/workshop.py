"""Words for the options of a designer's own variant."""

from bot.rules.jinme.options import cell_names
from bot.rules.protocol import OptionValue
from bot.text.language import Language, later

_CELLS_LISTED = 12  # the board shows them all
_ONCE_AND_OFTEN = {
    "move": (
        later("Once, you may move one of your stones instead of placing."),
        later("Up to {n} times, you may move one of your stones instead of placing."),
    ),
    "remove": (
        later("Once, you may take one of your stones off instead of placing."),
        later("Up to {n} times, you may take one of your stones off instead of placing."),
    ),
    "joker": (
        later("Once, you may place a stone that breaks the symmetry."),
        later("Up to {n} times, you may place a stone that breaks the symmetry."),
    ),
}
_ONE_RED_STONE = later(
    "You can win one, and lay it on any empty cell before you place. Each player counts "
    "whichever red stones suit them, so long as all their territories stay symmetric."
)
_IN_COMBINATION = {
    "joker": later("It counts as a placement."),
    "stack": later("Only a placement makes one, and it stays whole."),
    "twin": later("Only a placement earns it."),
}


def cells(key: str, value: OptionValue, language: Language) -> tuple[str, str]:
    """The name and the summary of the holes, or of one colour's set-up stones."""
    names, say = cell_names(value), language.say
    listed = language.listing(names[:_CELLS_LISTED] + ["…"] * (len(names) > _CELLS_LISTED))
    if key == "holes":
        name = language.count("{n} hole", "{n} holes", len(names))
        return name, say("No stone goes on {cells}. A mirror line may cross a hole.", cells=listed)
    if key == "black":
        name = language.count("{n} black stone", "{n} black stones", len(names))
        return name, say("Black starts with {cells}.", cells=listed)
    name = language.count("{n} white stone", "{n} white stones", len(names))
    return name, say("White starts with {cells}.", cells=listed)


def with_specials(twist: str, number: int, language: Language) -> dict[str, str]:
    """The part of a twist's term that tells how many specials a player has."""
    if twist in _ONCE_AND_OFTEN:
        return {"summary": language.say(_ONCE_AND_OFTEN[twist][number > 1], n=number)}
    return {"detail": language.say(_ONE_RED_STONE)} if (twist, number) == ("red", 1) else {}


def in_combination(twist: str, language: Language) -> str:
    """What a twist adds to its words when it is not the only one."""
    return language.say(_IN_COMBINATION[twist]) if twist in _IN_COMBINATION else ""
