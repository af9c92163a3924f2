"""Words for each twist's special move. `first` and `last` are the cells that it names."""

from typing import NamedTuple

from bot.text.language import later


class SpecialWords(NamedTuple):
    button: str
    prompts: tuple[str, ...]  # one for each cell to pick
    name: str
    told: str
    left: str


SPECIALS = {
    "move": SpecialWords(
        later("Move a stone"),
        (later("Which stone do you move?"), later("Where does the stone on {first} go?")),
        later("Move {first} to {last}"),
        later("{name} moved {first} to {last}."),
        later("moves left: {n}"),
    ),
    "remove": SpecialWords(
        later("Remove a stone"),
        (later("Which stone do you take off?"),),
        later("Remove {first}"),
        later("{name} took the stone off {first}."),
        later("removals left: {n}"),
    ),
    "joker": SpecialWords(
        later("Play the joker"),
        (later("Where does your joker go?"),),
        later("Joker on {first}"),
        later("{name} played the joker on {first}."),
        later("jokers left: {n}"),
    ),
    "red": SpecialWords(
        later("Lay a red stone"),
        (later("Where does the red stone go? Your turn goes on after it."),),
        later("Red stone on {first}"),
        later("{name} laid a red stone on {first}."),
        later("red stones in hand: {n}"),
    ),
}
