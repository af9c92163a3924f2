"""What every game offers, so that lobbies, clocks, storage and replays are written once."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, Self

from bot.rules.refusals import BadOption, UnknownOption

OptionValue = str | int | bool
Options = Mapping[str, OptionValue]


class Move(Protocol):
    def __str__(self) -> str:
        """The move as a record writes it."""


class Position(Protocol):
    """An immutable moment of a game, hidden parts included."""

    @property
    def turn(self) -> int | None:
        """The seat to move; None at the end, and while a deal is due."""

    @property
    def legal_moves(self) -> Sequence[Move]: ...

    @property
    def forced_move(self) -> Move | None:
        """What the bot plays unasked: the player has nothing to decide, or has left."""

    @property
    def scores(self) -> tuple[int, ...]:
        """By seat; higher is better."""

    @property
    def places(self) -> tuple[int, ...] | None:
        """Each seat's place, 0 for first and equal for a tie; None until the end."""

    @property
    def winners(self) -> tuple[int, ...] | None: ...

    @property
    def needs_deal(self) -> bool: ...

    @property
    def mid_turn(self) -> bool:
        """Whether the seat to move has already begun this turn, as after a draw."""

    def parse(self, text: str) -> Move:
        """The legal move that loosely typed text means. Raises a Refusal with the cause."""

    def play(self, move: Any) -> Self:
        """The position after a legal move. Raises a Refusal with the cause."""

    def shuffle(self, random: Random) -> object:
        """A fresh deal, as a record writes it."""

    def deal(self, deal: object) -> Self: ...

    def without(self, seat: int) -> Self:
        """The position once a player has left the table."""

    def view(self, seat: int | None) -> object:
        """All that one seat may see, or with None the public."""


@dataclass(frozen=True)
class Option:
    """A rule that players choose before the game."""

    key: str
    values: Sequence[OptionValue]
    default_index: int = 0
    recorded_at_default: bool = True
    """False for an option newer than the record format, so that older games export unchanged."""
    listed: bool = True
    """False for a designer's option, which only a named variant or a record sets."""
    read: Callable[[str], str] | None = None
    """For free text, of which `values` are only the simplest: gives it as a record writes it."""

    @property
    def free_text(self) -> bool:
        return self.read is not None

    @property
    def default(self) -> OptionValue:
        return self.values[self.default_index]

    def check(self, value: object) -> OptionValue:
        # Python counts True as 1, and a record must not.
        if isinstance(value, OptionValue) and type(value) is type(self.default):
            if value in self.values:
                return value
            if self.read:
                return self.read(str(value))
        raise BadOption(self.key, value, self.values)


@dataclass(frozen=True)
class Ruleset:
    """One of the games."""

    name: str
    seats: range
    options: tuple[Option, ...]
    start: Callable[[Options, int], Position]
    is_rated: Callable[[Options], bool]
    has_secrets: bool
    """Whether a seat sees more than the public does, so that the record waits for the end."""
    stands_in_for_absentees: bool
    """Whether a game outlives a player's timeout, with their turns played for them."""
    allows_takebacks: bool = False
    allows_lagging_controls: bool = False
    """Whether a control from earlier in the round still makes its move, once, if that is legal."""
    allows_agreed_draws: bool = True
    """If not, its players may agree to call it off."""
    has_computer: bool = False
    """Whether the package `bot.ai.NAME` plays it."""
    has_swapped: Callable[[Any], bool] = lambda position: False
    """Whether the seats have changed sides, so that a rematch keeps their order."""
    are_alike: Callable[[Any, Any], bool] = lambda one, other: bool(one == other)
    """Whether advice on one position would serve for the other, as on its mirror image."""
    check_together: Callable[[Options], object] = lambda options: None
    """Raises a Refusal for options that are each valid, but can't be played together."""

    def complete(self, chosen: Mapping[str, object]) -> dict[str, OptionValue]:
        """Every option, checked, with defaults for those left out."""
        known = [option.key for option in self.options]
        for key in chosen:
            if key not in known:
                raise UnknownOption(key, known)
        options = {o.key: o.check(chosen.get(o.key, o.default)) for o in self.options}
        self.check_together(options)
        return options

    def unusual(self, options: Options) -> dict[str, OptionValue]:
        """The options that differ from the standard game."""
        return {o.key: options[o.key] for o in self.options if options[o.key] != o.default}

    def recorded(self, options: Options) -> dict[str, OptionValue]:
        """The options that a record states."""
        unusual = self.unusual(options)
        stated = (o.key for o in self.options if o.recorded_at_default or o.key in unusual)
        return {key: options[key] for key in stated}


def places_by(merits: Sequence[Any]) -> tuple[int, ...]:
    """Each seat's place, 0 for the greatest merit. Equal merits share a place."""
    return tuple(sum(other > merit for other in merits) for merit in merits)


def first_placed(places: Sequence[int] | None) -> tuple[int, ...] | None:
    if places is None:
        return None
    return tuple(seat for seat, place in enumerate(places) if place == 0)
