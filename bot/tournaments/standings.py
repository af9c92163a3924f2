"""Points, tie-breaks and places: the one ranking that every table, podium and file shows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.rules.protocol import places_by
from bot.store.tournament_rows import Basis, Exit, Format, Phase, Result
from bot.text.tournaments import TieBreak, Unplaced
from bot.tournaments import knockout
from bot.tournaments.tournament import Tournament

PODIUM_PLACES = 3

Merit = tuple[float, ...]
"""What a player is ranked by, the weightiest first. More is better."""


class Standing(NamedTuple):
    rank: int  # from 1; players whom nothing separates share one
    entrant: int
    points: float
    tiebreak: float  # Sonneborn–Berger
    decided_by: TieBreak | None  # what parted them from a player who was level with them
    unplaced: Unplaced | None  # why they stand below all who stayed and played
    has_medal: bool  # only once the tournament is finished


class Score(NamedTuple):
    """One side of a game that has a result."""

    player: int
    opponent: int
    points: float


def scores(tournament: Tournament) -> Iterator[Score]:
    for pairing in tournament.pairings:
        if pairing.second and pairing.result and pairing.result is not Result.VOID:
            first, second = pairing.result.points
            yield Score(pairing.first, pairing.second, first)
            yield Score(pairing.second, pairing.first, second)


def standings(tournament: Tournament) -> list[Standing]:
    """Everyone who has taken part, withdrawn or not: best first, and then by seed."""
    players, games = tournament.seeded, list(scores(tournament))
    points = _totals((game.player, game.points) for game in games)
    for pairing in tournament.pairings:
        if pairing.second is None and tournament.format is Format.SWISS:
            points[pairing.first] += 1
    tiebreak = _totals((game.player, game.points * points[game.opponent]) for game in games)
    unplaced = {player: _why_unplaced(tournament, player) for player in players}
    is_finished = tournament.phase is Phase.FINISHED

    merits: Mapping[int, Merit]
    if tournament.format is Format.KNOCKOUT:
        reached = knockout.furthest_rounds(tournament)
        merits = {player: (not unplaced[player], reached[player]) for player in players}
        decided_by = dict.fromkeys(knockout.placed_by_seed(tournament), TieBreak.SEED)
    else:
        merits = _with_head_to_head(
            {p: (not unplaced[p], points[p], tiebreak[p]) for p in players}, games
        )
        decided_by = _deciding_tie_breaks(merits)

    ranks = [place + 1 for place in places_by([merits[player] for player in players])]
    if is_finished and tournament.format is Format.KNOCKOUT and not _has_title(tournament, ranks):
        ranks = [max(rank, 2) for rank in ranks]
    gives_medals = is_finished and any(points.values())
    table = (
        Standing(
            rank,
            player,
            points[player],
            tiebreak[player],
            decided_by.get(player),
            unplaced[player],
            has_medal=gives_medals and rank <= PODIUM_PLACES and not unplaced[player],
        )
        for rank, player in zip(ranks, players, strict=True)
    )
    return sorted(table, key=lambda standing: (standing.rank, bool(standing.unplaced)))


def podium(tournament: Tournament) -> list[Standing]:
    return [standing for standing in standings(tournament) if standing.has_medal]


def winners(tournament: Tournament) -> list[int]:
    return [standing.entrant for standing in podium(tournament) if standing.rank == 1]


def _why_unplaced(tournament: Tournament, player: int) -> Unplaced | None:
    entrant = tournament.entrants[player]
    if entrant.exit:
        return Unplaced.REMOVED if entrant.exit is Exit.REMOVED else Unplaced.WITHDRAWN
    if entrant.has_moved or tournament.phase is not Phase.FINISHED:
        return None
    return None if _was_spared_moving(tournament, player) else Unplaced.NO_MOVE


def _was_spared_moving(tournament: Tournament, player: int) -> bool:
    """Whether a resignation or a ruling gave them points first, and their time never ran out."""
    games = tournament.pairings_of(player)
    was_given_points = any(
        game.winner == player or game.result is Result.DRAW
        for game in games
        if game.basis in (Basis.PLAYED, Basis.RULING)
    )
    return was_given_points and not any(game.is_lost_on_time_by(player) for game in games)


def _has_title(tournament: Tournament, ranks: Sequence[int]) -> bool:
    """A knockout has one champion or none, and none unless somebody won its final."""
    champion = knockout.slots(tournament, (tournament.rounds or 0) + 1)[0]
    return champion is not None and ranks.count(1) == 1


def _with_head_to_head(merits: Mapping[int, Merit], games: Iterable[Score]) -> dict[int, Merit]:
    """Adds each player's points from the games among those who are still level."""
    head_to_head = _totals(
        (game.player, game.points) for game in games if merits[game.player] == merits[game.opponent]
    )
    return {player: (*merit, head_to_head[player]) for player, merit in merits.items()}


def _deciding_tie_breaks(merits: Mapping[int, Merit]) -> dict[int, TieBreak]:
    """The last tie-break that each place needed. A merit ends with the two tie-breaks."""
    found = {}
    for tie_break, at in ((TieBreak.SONNEBORN_BERGER, 2), (TieBreak.HEAD_TO_HEAD, 3)):
        level_before = Counter(merit[:at] for merit in merits.values())
        level_after = Counter(merit[: at + 1] for merit in merits.values())
        for player, merit in merits.items():
            if level_after[merit[: at + 1]] < level_before[merit[:at]]:
                found[player] = tie_break
    return found


def _totals(amounts: Iterable[tuple[int, float]]) -> defaultdict[int, float]:
    totals = defaultdict[int, float](float)
    for player, amount in amounts:
        totals[player] += amount
    return totals
