"""The studies that ship are those of the survey, and reach the players and the manual."""

import pytest

from bot.rules.domino import DOMINO
from bot.rules.jinme import JINME
from bot.studies import study_of
from docs.studies import PAGE, table


def test_the_manual_shows_the_shipped_figures():
    assert table() in PAGE.read_text("utf-8")


@pytest.mark.parametrize(("command", "ruleset"), [("jinme rules", JINME), ("domino rules", DOMINO)])
async def test_a_rules_page_quotes_its_study(server, command, ruleset):
    low, high = (round(100 * x) for x in study_of(ruleset, ruleset.complete({})).shares[0][1:])
    assert f"({low}–{high}%)" in await server.ann.slash(command)


async def test_a_challenge_warns_of_a_lopsided_board(server):
    assert "**Lopsided**" in await server.ann.slash("jinme challenge", board="hex3")
    assert "Lopsided" not in await server.bo.slash("jinme challenge")
