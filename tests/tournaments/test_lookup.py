"""A game and its winner, as organisers type them."""

import pytest

from bot.store.tournament_rows import Result
from bot.tournaments import lookup
from tests.tournaments.paper import Paper


@pytest.mark.parametrize(
    "typed",
    ["Bo Ann", " bo,ann ", "ＢＯ　ＡＮＮ", "Bo vs Ann", "Bo v. Ann", "Bo – Ann", "Bo 対 Ann", "bo"],
)
def test_the_first_named_player_is_the_one_typed_first(typed):
    tournament = Paper("league", 4, names=["Ann", "Cy", "Di", "Bo"]).tournament
    pairing = lookup.game(tournament, typed, None)
    for result, winner in ((Result.FIRST, 4), (Result.SECOND, 1)):
        by_seat = lookup.result_by_seat(tournament, pairing, typed, result)
        assert pairing._replace(result=by_seat).winner == winner
