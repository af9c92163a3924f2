"""The studies that ship are those of the survey, and reach the players and the manual."""

import pytest

from bot.lab import survey
from bot.rules import RULESETS
from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.studies import handicaps, second_seat_copies_for, shipped, study_of
from bot.variants.shipped import SHIPPED
from docs.studies import PAGE, tables


def test_the_shipped_studies_are_the_surveys():
    planned = [
        (RULESETS[e.game].unusual(e.options), e.level, e.seed, e.games)
        for e in survey.experiments()
    ]
    assert [(s.rules, s.level, s.seed, s.games) for s in shipped()] == planned


@pytest.mark.parametrize("variant", SHIPPED, ids=lambda variant: variant.token)
def test_a_shipped_variant_is_even_and_rewards_thinking(variant):
    study = study_of(JINME, variant.options)
    assert study.verdict == "even" and study.ladder_depth.low > 0.5 and study.complete
    assert not second_seat_copies_for(JINME, variant.options)


def test_a_solved_board_is_not_ranked_for_depth():
    hex3, hex4 = (study_of(JINME, JINME.complete({"board": b})) for b in ("hex3", "hex4"))
    assert (hex3.verdict, hex3.ladder_depth) == ("first-wins", None)
    assert hex4.ladder_depth.low > 0.5


def test_there_is_a_handicap_for_either_colour():
    assert handicaps()[0].worth.high < -100 and handicaps()[-1].worth.low > 100


def test_the_manual_shows_the_shipped_figures():
    assert all(table in PAGE.read_text("utf-8") for table in tables())


@pytest.mark.parametrize(("command", "ruleset"), [("jinme rules", JINME), ("domino rules", DOMINO)])
async def test_a_rules_page_quotes_its_study(server, command, ruleset):
    low, high = (round(100 * x) for x in study_of(ruleset, ruleset.complete({})).shares[0][1:])
    assert f"({low}–{high}%)" in await server.ann.slash(command)


async def test_a_challenge_warns_of_a_lopsided_board(server):
    assert "**Lopsided**" in await server.ann.slash("jinme challenge", board="hex3")
    assert "Lopsided" not in await server.bo.slash("jinme challenge")
