"""The studies that ship are those of the survey, and reach the players and the manual."""

import pytest

from bot.lab import survey
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.studies import study_of
from docs.studies import PAGE, table


@pytest.mark.parametrize(
    ("ruleset", "rules"), list(survey.subjects()), ids=lambda x: getattr(x, "name", str(x))
)
def test_every_subject_has_a_full_study(ruleset, rules):
    study = study_of(ruleset, ruleset.complete(rules))
    assert (study.games, study.depth_games) == (survey.GAMES, survey.DEPTH_GAMES)
    assert study.level == survey.LEVEL


def test_the_smallest_board_is_solved_as_shipped():
    rules = {"board": "triangle5"}
    assert survey.perfect_play(rules) == study_of(JINME, JINME.complete(rules)).perfect_play == 1
    assert survey.perfect_play(rules | {"komi": 9}) == 0


def test_the_manual_shows_the_shipped_figures():
    assert table() in PAGE.read_text("utf-8")


@pytest.mark.parametrize(("command", "ruleset"), [("jinme rules", JINME), ("domino rules", DOMINO)])
async def test_a_rules_page_quotes_its_study(server, command, ruleset):
    low, high = (round(100 * x) for x in study_of(ruleset, ruleset.complete({})).shares[0][1:])
    assert f"({low}–{high}%)" in await server.ann.slash(command)


async def test_a_challenge_warns_of_a_lopsided_board(server):
    assert "**Lopsided**" in await server.ann.slash("jinme challenge", board="hex3")
    assert "Lopsided" not in await server.bo.slash("jinme challenge")
