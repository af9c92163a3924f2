"""Sums up an experiment's games, or as many as were played, as a study."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from bot.estimates import DIGITS, Estimate, Share, mean_of
from bot.lab.experiment import LEVELS, MAIN, SECOND_STRENGTH, Experiment, rung_series
from bot.lab.players import LADDERS
from bot.lab.selfplay import Observation
from bot.rules import RULESETS
from bot.studies import Rung, SecondStrength, Study

Games = Sequence[Observation]


def summarise(
    experiment: Experiment, observed: Iterable[Observation], perfect_play: float | None = None
) -> Study:
    """At least one game of the main series must have been played."""
    series = by_series(experiment, observed)
    games, seats = series[MAIN], experiment.seats
    distinct = _distinct(games)
    shares = tuple(_seat_share(games, seat) for seat in range(seats))
    draws = [max(game.points) < 1 for game in games]
    uses = {twist: [game.uses[twist] for game in games] for twist in games[0].uses}
    choices, turns = [game.choices for game in games], [game.turns for game in games]
    lengths, changes = [game.moves for game in games], [game.last_lead_change for game in games]
    intervals = {
        "draws": Share.of(draws, distinct),
        "moves": mean_of(lengths, distinct),
        "choices": mean_of(choices, distinct, turns),
        "last_lead_change": mean_of(changes, distinct, most=1),
        **{twist: Share.of(used, distinct) for twist, used in uses.items()},
    }
    unequal = _whole_rounds(series[LEVELS], seats)
    rungs = {b: _whole_rounds(series[rung_series(b)], seats) for b in LADDERS[experiment.game]}
    judged = [game for game in games if game.suspense is not None]
    typical = typical_game(games).record
    return Study(
        game=experiment.game,
        rules=RULESETS[experiment.game].unusual(experiment.options),
        level=str(experiment.level),
        seed=experiment.seed,
        games=len(games),
        distinct_games=distinct,
        shares=shares,
        draws=_mean(draws),
        moves=_mean(lengths),
        choices=round(sum(choices) / sum(turns), DIGITS),
        last_lead_change=_mean(changes),
        uses={twist: _mean(used) for twist, used in uses.items()},
        depth_games=len(unequal),
        depth_levels=tuple(map(str, experiment.levels)) if unequal else (),
        depth=_stronger_share(unequal) if unequal else None,
        perfect_play=perfect_play,
        intervals={name: Estimate(*found) for name, found in intervals.items() if found},
        second_strength=_second_strength(experiment, shares[0], series[SECOND_STRENGTH]),
        ladder=tuple(Rung(b, len(on), _stronger_share(on)) for b, on in rungs.items() if on),
        ladder_depth=_ladder_depth(list(rungs.values())) if perfect_play is None else None,
        suspense=mean_of([game.suspense or 0 for game in judged], _distinct(judged), most=1),
        comebacks=_comebacks(judged),
        typical_moves=() if "deals" in typical else tuple(typical.get("moves", ())),
        complete=all(len(series[name]) == size for name, size in experiment.sizes.items()),
    )


def by_series(experiment: Experiment, observed: Iterable[Observation]) -> dict[str, Games]:
    """The games that the plan asks for, in order."""
    found = defaultdict(list)
    for game in sorted(observed, key=lambda game: game.number):
        found[game.series].append(game)
    return {name: found[name][:size] for name, size in experiment.sizes.items()}


def typical_game(observed: Iterable[Observation]) -> Observation:
    """The game of the main series that is nearest to the mean in length and in suspense."""
    games = [game for game in observed if game.series == MAIN]
    judged = [game for game in games if game.suspense is not None] or games
    moves, suspense = fmean(g.moves for g in games), fmean(g.suspense or 0 for g in judged)
    return min(judged, key=lambda g: abs(g.moves / moves - 1) + abs((g.suspense or 0) - suspense))


def _second_strength(experiment: Experiment, main: Share, games: Games) -> SecondStrength | None:
    if not games:
        return None
    share, level = _seat_share(games, 0), experiment.second_level
    drift = share.minus(main) if level is experiment.levels[0] else main.minus(share)
    return SecondStrength(str(level), len(games), share, drift)


def _ladder_depth(rungs: Sequence[Games]) -> Share | None:
    """Every rung weighs the same."""
    size = min(map(len, rungs))
    return _stronger_share([game for rung in rungs for game in rung[:size]]) if size else None


def _comebacks(judged: Games) -> Share | None:
    return Share.of([bool(g.comeback) for g in judged], _distinct(judged)) if judged else None


def _whole_rounds(games: Games, seats: int) -> Games:
    """As many with the stronger player in each seat."""
    return games[: len(games) // seats * seats]


def _seat_share(games: Games, seat: int) -> Share:
    return Share.of([game.points[seat] for game in games], _distinct(games))


def _stronger_share(games: Games) -> Share:
    points = [game.points[game.number % len(game.points)] for game in games]
    return Share.of(points, _distinct(games))


def _distinct(games: Games) -> int:
    return len({game.identity for game in games})


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), DIGITS)
