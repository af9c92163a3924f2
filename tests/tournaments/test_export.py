import csv
import io
from collections import Counter
from random import Random

import pytest

from bot.store.tournament_rows import Result
from bot.tournaments.export import games_csv, standings_csv
from tests.tournaments.paper import Paper, absent, by_chance


def tables(paper):
    names = {number: entrant.name for number, entrant in paper.tournament.entrants.items()}
    files = (write(paper.tournament, names) for write in (standings_csv, games_csv))
    return [list(csv.DictReader(io.StringIO(file.decode("utf-8-sig")))) for file in files]


@pytest.mark.parametrize("format", ["swiss", "league", "knockout"])
def test_the_games_add_up_to_the_standings(format):
    standings, games = tables(Paper(format, 11).play_out(by_chance(Random(1))))
    points = Counter()
    for game in games:
        for side in ("first", "second"):
            points[game[side]] += float(game[f"{side}_points"] or 0)
    assert all(float(row["points"]) == points[row["name"]] for row in standings)
    assert [*standings[0]] == ["rank", "name", "points", "tiebreak", "decided_by", "unplaced"]
    assert ",".join(games[0]) == "round,first,second,first_points,second_points,game,note"
    assert any(not game["second"] for game in games) == (format == "swiss")


def test_the_note_says_how_a_result_came_about():
    paper = Paper("knockout", 4)
    paper.end(absent(4), paper.tournament.pending[:1])
    paper.rule(paper.tournament.pending[0], Result.DRAW)
    notes = [game["note"] for game in tables(paper)[1]]
    assert notes == ["forfeit on time", "set by an organiser", "replay; in progress"]


def test_names_stay_text():
    formulas = ["=1+1", "+SUM(A1)", "-2", "@cmd", "＝1+1"]
    plain = ['a,"b"', "山田"]
    standings, games = tables(Paper("swiss", 7, names=[*formulas, *plain]))
    expected = {*(f"'{name}" for name in formulas), *plain}
    assert {row["name"] for row in standings} == expected
    assert {game[side] for game in games for side in ("first", "second")} == {*expected, ""}
