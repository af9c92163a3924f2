import pytest

from bot.matches.clocks.clock import DAY, HOUR, Pace
from bot.matches.refusals import Denied
from bot.pairing.admission import Venue
from bot.rules import RULESETS
from bot.store.tournament_rows import Format
from bot.tournaments.plans import Plan, new_tournament, seconds_in


def planned(name="Cup", **fields):
    return new_tournament(1, Plan(name, RULESETS["jinme"], {}, 1, **fields), Venue(1, 1, "en"), 0)


@pytest.mark.parametrize(
    "typed", ["90m", "1h30m", " 1 H 30 Min ", "1.5h", "in 1 hour, 30 minutes", "１時間３０分後"]
)
def test_a_delay_is_read_as_people_type_it(typed):
    assert seconds_in(typed) == 1.5 * HOUR


@pytest.mark.parametrize("typed", ["", "2", "19:00", "tomorrow", "-2h", "2h30", "1e3m", "2 months"])
def test_anything_else_is_refused_with_examples(typed):
    with pytest.raises(Denied, match="such as"):
        seconds_in(typed)


@pytest.mark.parametrize("typed", ["0m", "61d", "9" * 60 + "d"])
def test_a_delay_has_limits(typed):
    with pytest.raises(Denied, match="between a minute"):
        seconds_in(typed)


def test_only_a_live_tournament_calls_its_players():
    assert planned(starts="3d").call_at == 3 * DAY - 300
    assert planned(starts="4m").call_at == 120
    assert planned(starts="3d", pace=Pace.DAILY).call_at is None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": " \u200b "}, "name"),
        ({"name": "x" * 61}, "name"),
        ({"rounds": 21}, "1 to"),
        ({"rounds": 3, "format": Format.LEAGUE}, "Only a Swiss"),
    ],
)
def test_a_bad_plan_is_refused(fields, cause):
    with pytest.raises(Denied, match=cause):
        planned(**fields)
