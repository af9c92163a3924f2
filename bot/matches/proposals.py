"""A match as someone asks for it: a challenge, a table, a rematch or a game from a position."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.ai.levels import Level, level_above
from bot.matches.clocks.clock import Pace
from bot.matches.match import ANYONE, HOST, AnyMatch, Match, Person, SuggestedHandicap
from bot.matches.refusals import Denied, NotOver
from bot.matches.variant_name import VariantName
from bot.rules.game import Game
from bot.rules.protocol import Ruleset
from bot.text.language import later

WINS_FOR_THE_NEXT_LEVEL = 3
ORDERS = {"black": (HOST, ANYONE), "white": (ANYONE, HOST), "random": ()}
"""The seats of a game for two, by the colour that its host asks for."""


@dataclass(frozen=True)
class Proposal:
    ruleset: Ruleset
    options: Mapping[str, object]
    pace: Pace
    host: Person
    guests: Sequence[Person | Level] = ()  # people to invite, and computers to seat
    order: Sequence[int] = ()  # participants by seat; empty to shuffle
    rematch_of: int | None = None
    level: Level = Level.MEDIUM  # of a computer that is added later
    event: str | None = None  # what arranges the game; its players are then not asked
    event_title: str = ""
    continues: int | None = None  # the game that `position` is from
    position: Game | None = None  # to start at, with all that led to it
    variant: VariantName | None = None
    suggested_handicap: SuggestedHandicap | None = None
    has_handicap: bool = False  # for a rematch of a game that had one


def check_rematch(match: AnyMatch, user_id: int) -> int:
    if match.game is None or match.is_open:
        raise NotOver
    if (number := match.number_of(user_id)) is None or number not in match.players:
        raise Denied(later("Only the players of that game can ask for a rematch."))
    if match.event:
        raise Denied(later("A tournament's game has no rematch."))
    if any(n not in match.computers and not match.people[n].user_id for n in match.players):
        raise Denied(later("One of that game's players is no longer known to me."))
    return number


def rematch(match: Match, asker: Person) -> Proposal:
    """The same rules and players, with the next seat leading.

    The seats stay if they have swapped, or if one of them has a handicap.
    """
    number = check_rematch(match, asker.user_id or 0)
    assert match.game
    others = [n for n in match.players if n != number]
    guests = [match.computers.get(n) or match.people[n] for n in others]
    renumbered = {old: new for new, old in enumerate([number, *others], HOST)}
    stays = match.has_handicap or match.ruleset.has_swapped(match.game.position)
    seats = match.players if stays else (*match.players[1:], match.players[0])
    order = [renumbered[n] for n in seats]
    return Proposal(
        match.ruleset,
        match.options,
        match.pace,
        asker,
        guests,
        order,
        match.id,
        variant=match.variant,
        has_handicap=match.has_handicap,
    )


def level_earned(match: AnyMatch) -> Level | None:
    """The level that the result offers, after enough wins in a row against the one below."""
    if not (level := match.level_played_alone) or match.wins_in_a_row < WINS_FOR_THE_NEXT_LEVEL:
        return None
    return level_above(match.ruleset.name, level)


def check_next_level(match: AnyMatch, user_id: int) -> Level:
    check_rematch(match, user_id)
    if not (level := level_earned(match)):
        raise Denied(later("That game offers no next level."))
    return level


def next_level(match: Match, asker: Person) -> Proposal:
    """A rematch, with every computer at the level earned."""
    level = check_next_level(match, asker.user_id or 0)
    return replace(rematch(match, asker), guests=[level] * len(match.computers))


def continuation(match: Match, position: Game, asker: Person) -> Proposal:
    """The asker takes the seat that is to move, and computers take the others."""
    seat = position.turn
    if seat is None or seat in position.left or not match.ruleset.has_computer:
        raise Denied(later("That game can't be played on from there."))
    others = (number for other, number in enumerate(match.players) if other != seat)
    levels = [match.computers.get(number, Level.MEDIUM) for number in others]
    order = list(range(HOST + 1, HOST + position.seats))
    order.insert(seat, HOST)
    return Proposal(
        match.ruleset,
        match.options,
        match.pace,
        asker,
        levels,
        order,
        continues=match.id,
        position=position,
        variant=match.variant,
    )
