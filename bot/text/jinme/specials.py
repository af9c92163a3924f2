"""Words for each twist's special move. `first` and `last` are the cells that it names."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.text.language import later


class SpecialWords(NamedTuple):
    button: str
    prompts: tuple[str, ...]  # one for each cell to pick
    name: str
    told: str
    left: str
    # Where a game has several specials, there is less room for each.
    sign: str = ""
    short: str = ""


SPECIALS = {
    "move": SpecialWords(
        later("Move a stone"),
        (later("Which stone do you move?"), later("Where does the stone on {first} go?")),
        later("Move {first} to {last}"),
        later("{name} moved {first} to {last}."),
        later("moves left: {n}"),
        "→",
        later("→ Move"),
    ),
    "remove": SpecialWords(
        later("Remove a stone"),
        (later("Which stone do you take off?"),),
        later("Remove {first}"),
        later("{name} took the stone off {first}."),
        later("removals left: {n}"),
        "×",
        later("× Remove"),
    ),
    "joker": SpecialWords(
        later("Play the joker"),
        (later("Where does your joker go?"),),
        later("Joker on {first}"),
        later("{name} played the joker on {first}."),
        later("jokers left: {n}"),
        "★",
        later("★ Joker"),
    ),
    "red": SpecialWords(
        later("Lay a red stone"),
        (later("Where does the red stone go? Your turn goes on after it."),),
        later("Red stone on {first}"),
        later("{name} laid a red stone on {first}."),
        later("red stones in hand: {n}"),
    ),
}


def button_for(verbs: Sequence[str]) -> str:
    """The one button that leads to all of these specials."""
    return SPECIALS[verbs[0]].button if len(verbs) == 1 else later("Special move")
