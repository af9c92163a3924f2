"""Which games are rated, and what a result does to its players' ratings."""

from collections.abc import Sequence
from enum import Enum, auto

from openskill.models import PlackettLuce

from bot import studies
from bot.matches.match import AnyMatch
from bot.rules.protocol import Options, Ruleset
from bot.store.ratings import Rating

NEWCOMER = Rating(mu=1500, sigma=250, games=0)
PROVISIONAL_GAMES = 10

# With this spread of performances, a gap between settled ratings means what it does in Elo.
_BETA = 123
_TAU = 5  # added doubt for each game, so that a rating never stops moving


class Unrated(Enum):
    NO_RESULT = auto()
    BY_DM = auto()
    COMPUTER = auto()
    HANDICAP = auto()
    VARIANT = auto()
    SOLVED = auto()
    TAKEBACK = auto()
    UNPLAYED = auto()  # a seat never moved


def why_never_rated(match: AnyMatch) -> Unrated | None:
    """What is known before the end, and cannot change once the game has started."""
    if match.by_dm:
        return Unrated.BY_DM
    if match.computers:
        return Unrated.COMPUTER
    if match.has_handicap:
        return Unrated.HANDICAP
    why = why_rules_are_unrated(match.ruleset, match.options)
    if why is Unrated.SOLVED and match.game and not match.began_solved:
        why = None  # its players began it for a rating
    return why or (Unrated.TAKEBACK if match.takebacks else None)


def why_rules_are_unrated(ruleset: Ruleset, options: Options) -> Unrated | None:
    """For a game that would begin now."""
    if not ruleset.is_rated(options):
        return Unrated.VARIANT
    return None if studies.solution_of(ruleset, options) is None else Unrated.SOLVED


def why_unrated(match: AnyMatch) -> Unrated | None:
    if not (match.game and match.game.outcome and match.game.outcome.places):
        return Unrated.NO_RESULT
    # A stand-in's moves count, or leaving at the sight of a bad hand would spoil it for the rest.
    has_all_moved = len({ply.seat for ply in match.game.plies}) == match.game.seats
    return why_never_rated(match) or (None if has_all_moved else Unrated.UNPLAYED)


def is_provisional(games: int) -> bool:
    return games < PROVISIONAL_GAMES


def rate(ratings: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    model = PlackettLuce(NEWCOMER.mu, NEWCOMER.sigma, _BETA, tau=_TAU)
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in ratings]
    rated = model.rate(teams, ranks=list(places))
    return [
        Rating(after.mu, after.sigma, before.games + 1)
        for before, [after] in zip(ratings, rated, strict=True)
    ]
