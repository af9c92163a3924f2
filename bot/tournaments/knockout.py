"""Knockout: a seeded bracket. A draw is replayed once, and then the higher seed goes through."""

from collections import defaultdict
from collections.abc import Sequence

from bot.store.tournament_rows import Pairing, Result
from bot.tournaments import seats
from bot.tournaments.tournament import Board, Tournament


def rounds(players: int) -> int:
    return (players - 1).bit_length()


def pair(tournament: Tournament) -> list[Board]:
    line, claims = slots(tournament, tournament.round + 1), seats.claims(tournament)
    boards = []
    for number in range(len(line) // 2):
        match sorted(filter(None, line[2 * number : 2 * number + 2]), key=tournament.seeded.index):
            case [higher, lower]:
                boards.append(seats.seated(number, higher, lower, claims))
            case [alone]:
                boards.append(Board(number, alone, None))
    return boards


def slots(tournament: Tournament, round: int) -> list[int | None]:
    """Who stands in a round, from the top of the bracket; after the final, the champion."""
    players = tournament.seeded
    if round == 1:
        order = _seed_order(rounds(len(players)))
        return [players[seed] if seed < len(players) else None for seed in order]
    earlier = ties(tournament, round - 1)
    boards = 2 ** (rounds(len(players)) - round + 1)
    return [winner(tournament, earlier[board]) for board in range(boards)]


def ties(tournament: Tournament, round: int) -> defaultdict[int, list[Pairing]]:
    """A round's ties by board. A tie is a game, and its replay if it has one."""
    found = defaultdict[int, list[Pairing]](list)
    for pairing in tournament.pairings:
        if pairing.round == round and pairing.result is not Result.VOID:
            found[pairing.board].append(pairing)
    return found


def winner(tournament: Tournament, tie: Sequence[Pairing]) -> int | None:
    if is_decided_by_seed(tie):
        return min(tie[0].players, key=tournament.seeded.index)
    return tie[-1].winner if tie else None


def is_decided_by_seed(tie: Sequence[Pairing]) -> bool:
    return len(tie) == 2 and tie[1].result is Result.DRAW


def placed_by_seed(tournament: Tournament) -> set[int]:
    """The players whose last tie was decided by seed: its loser, and a final's winner too."""
    found = set()
    for round in range(1, tournament.round + 1):
        for tie in filter(is_decided_by_seed, ties(tournament, round).values()):
            higher, lower = sorted(tie[0].players, key=tournament.seeded.index)
            found |= {higher, lower} if round == tournament.rounds else {lower}
    return found


def replays(tournament: Tournament) -> list[Board]:
    """The drawn games that have no replay yet, with the seats changed."""
    return [
        Board(board, game.second, game.first)
        for board, (game, *replay) in ties(tournament, tournament.round).items()
        if game.result is Result.DRAW and game.second and not replay
    ]


def furthest_rounds(tournament: Tournament) -> dict[int, int]:
    """The round that each player has got to. The champion's is the one after the final."""
    reached = range(1, tournament.round + 2) if tournament.seeded else ()
    return {player: round for round in reached for player in slots(tournament, round) if player}


def is_still_in(tournament: Tournament, player: int) -> bool:
    is_playing = any(player in pairing.players for pairing in tournament.pending)
    is_through = player in slots(tournament, tournament.round + 1)
    return player in tournament.active and (is_playing or is_through)


def _seed_order(rounds: int) -> list[int]:
    """The seeds from 0, placed so that the best two can meet only in the final, and so on."""
    order = [0]
    for _ in range(rounds):
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    return order
