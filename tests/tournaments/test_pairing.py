"""The pairing rules, at every size, with late joins, withdrawals and corrections."""

from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import combinations, groupby
from random import Random

import pytest

from bot.matches.clocks.clock import Pace
from bot.matches.refusals import Denied
from bot.store.tournament_rows import Basis, Phase, Result
from bot.tournaments import knockout
from bot.tournaments.standings import standings
from bot.tournaments.tournament import MOST_PLAYERS
from tests.tournaments.paper import Paper, better_seed, by_chance

SIZES = range(2, MOST_PLAYERS + 1)
RULINGS = (Result.FIRST, Result.DRAW, Result.SECOND, Result.NEITHER)


def disturb(paper, random, often=0.3):
    """Perhaps a late join, a withdrawal and a correction; each may be refused."""
    tournament = paper.tournament
    for act in (
        paper.join,
        lambda: paper.withdraw(random.choice(tournament.seeded)),
        lambda: paper.rule(random.choice(tournament.pairings[-200:]), random.choice(RULINGS)),
    ):
        if random.random() < often:
            with suppress(Denied):
                act()


def seats_of(pairings):
    """Each player's seats in order: 1 for the first, -1 for the second."""
    seats = {}
    for pairing in pairings:
        if pairing.second:
            seats.setdefault(pairing.first, []).append(1)
            seats.setdefault(pairing.second, []).append(-1)
    return seats.values()


def longest_run(seats):
    return max(len(list(run)) for _, run in groupby(seats))


def can_pair(players, met):
    """By exhaustive search. A bye that has been had is a set of one in `met`."""

    @cache
    def search(left):
        if len(left) % 2:
            return any(frozenset([p]) not in met and search(left - {p}) for p in left)
        one = min(left, default=None)
        others = (p for p in left - {one} if frozenset([one, p]) not in met)
        return not left or any(search(left - {one, p}) for p in others)

    return search(frozenset(players))


def check_swiss_round(before, boards):
    ranked = [s.entrant for s in standings(before) if s.entrant in before.active]
    met = {frozenset(pairing.players) for pairing in before.pairings}
    assert sorted(p for board in boards for p in board.players) == sorted(ranked)
    assert not met & {frozenset(board.players) for board in boards}
    byes = [board.first for board in boards if board.second is None]
    assert len(byes) == len(ranked) % 2
    if len(ranked) > 2 * before.rounds:  # in a smaller field the later rounds come first
        were_there = [player for player in ranked if player in before.players_in(before.round)]
        assert byes in ([], [p for p in were_there if frozenset([p]) not in met][-1:])


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_pairs_everyone_afresh_in_each_round(size):
    random = Random(size)
    paper = Paper("swiss", size, rounds=size + 2 if size < 11 else None)
    assert len(paper.round(1)) == (size + 1) // 2
    while paper.tournament.is_open:
        paper.end(by_chance(random))
        disturb(paper, random)
        before = paper.tournament
        paper.wait()
        if boards := paper.round(before.round + 1):
            check_swiss_round(before, boards)

    end = paper.tournament
    if end.round < end.rounds:
        met = {frozenset(pairing.players) for pairing in end.pairings}
        assert len(end.active) < 2 or not can_pair(end.active, met)
    if size > 10:  # in a smaller field that all but plays all, there may be no choice
        assert all(abs(sum(s)) <= 2 and longest_run(s) <= 2 for s in seats_of(end.pairings))
    paid = sum(1 for pairing in end.pairings if pairing.result is not Result.NEITHER)
    assert sum(standing.points for standing in standings(end)) == paid


@pytest.mark.parametrize(
    ("size", "rounds", "runs"),
    [(6, 4, 200), (5, 4, 30), (6, 5, 30), (7, 7, 20), (8, 6, 20), (10, 9, 10), (20, 19, 1)],
)
def test_a_swiss_plays_the_rounds_that_it_promised(size, rounds, runs):
    for seed in range(runs):
        paper = Paper("swiss", size, rounds=rounds).play_out(by_chance(Random(seed)))
        assert paper.tournament.round == rounds, seed


def test_a_swiss_that_promised_too_many_rounds_plays_all_that_it_can():
    for seed in range(20):
        assert Paper("swiss", 6, rounds=9).play_out(by_chance(Random(seed))).tournament.round == 5


@pytest.mark.parametrize("size", [2, 4, 6, 20])
def test_a_latecomer_gets_a_game_and_not_the_bye(size):
    paper = Paper("swiss", size, rounds=3)
    paper.join()
    paper.end(better_seed)
    paper.wait()
    [game] = paper.tournament.pairings_of(size + 1)
    assert game.second and game.round == 2


def test_someone_who_comes_back_gets_a_game_and_not_the_bye():
    paper = Paper("swiss", 9, rounds=6)
    paper.withdraw(8)
    paper.end(better_seed)
    paper.wait()
    paper.end(better_seed)
    paper.join(8)
    paper.wait()
    assert [game.round for game in paper.tournament.pairings_of(8) if game.second] == [1, 3]


@pytest.mark.parametrize("size", [8, 16, 32, 64, 128])
def test_equal_scores_meet_and_one_player_wins_every_game(size):
    paper = Paper("swiss", size)
    assert {frozenset(p.players) for p in paper.round(1)} == {
        frozenset((seed, seed + size // 2)) for seed in range(1, size // 2 + 1)
    }
    while paper.tournament.is_open:
        points = {entrant: points for _, entrant, points, _ in paper.table}
        assert all(points[p.first] == points[p.second] for p in paper.tournament.pending)
        paper.end(better_seed)
        paper.wait()
    best, second = paper.table[:2]
    assert best[:3] == (1, 1, paper.tournament.rounds) and second[2] < best[2]


@pytest.mark.parametrize("size", SIZES)
def test_in_a_league_everyone_meets_once(size):
    random = Random(size)
    paper = Paper("league", size, pace=Pace.DAILY if size > 12 or size % 3 else Pace.FAST)
    while paper.tournament.is_open:
        assert len({pairing.round for pairing in paper.tournament.pending}) <= 4
        assert all({*p.players} <= paper.tournament.active for p in paper.tournament.pending)
        paper.end(by_chance(random))
        disturb(paper, random, often=0.15)
        paper.wait()

    end = paper.tournament
    players = range(1, size + 1)
    assert sorted(tuple(sorted(p.players)) for p in end.pairings) == [*combinations(players, 2)]
    assert end.round == end.rounds == size - 1 + size % 2
    assert len({(p.round, player) for p in end.pairings for player in p.players}) == size**2 - size
    assert all(abs(sum(s)) <= 1 and longest_run(s) <= 2 for s in seats_of(end.pairings))


@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_gives_byes_to_the_top_seeds_and_keeps_them_apart(size):
    paper = Paper("knockout", size).play_out(better_seed)
    rounds = paper.tournament.rounds
    assert 2 ** (rounds - 1) < size <= 2**rounds
    byes = [pairing for pairing in paper.tournament.pairings if pairing.second is None]
    assert sorted((p.round, p.first) for p in byes) == [(1, n + 1) for n in range(2**rounds - size)]
    for round in range(2, rounds + 1):
        left = sorted(player for pairing in paper.round(round) for player in pairing.players)
        assert left == [*range(1, 2 ** (rounds - round + 1) + 1)]
    assert [row[:2] for row in paper.table[:4]] == [(1, 1), (2, 2), (3, 3), (3, 4)][:size]


@pytest.mark.parametrize("size", SIZES)
def test_in_a_knockout_only_winners_go_on(size):
    random = Random(size)
    paper = Paper("knockout", size)
    while paper.tournament.is_open:
        paper.end(by_chance(random))
        disturb(paper, random, often=0.5)
        paper.wait()

    end = paper.tournament
    assert end.phase is Phase.FINISHED and len(end.seeded) == size
    for round in range(1, end.round + 1):
        through = []
        for game, *replay in knockout.ties(end, round).values():
            assert len(replay) == (game.result is Result.DRAW)
            assert all(again.players == game.players[::-1] for again in replay)
            last = replay[0] if replay else game
            through.append(min(last.players) if last.result is Result.DRAW else last.winner)
        following = {player for pairing in paper.round(round + 1) for player in pairing.players}
        assert round == end.round or following == set(through) - {None}
    played = Counter(p.round for p in end.pairings if p.basis is Basis.PLAYED)
    assert all(games <= 2 ** (end.rounds - round + 1) for round, games in played.items())
