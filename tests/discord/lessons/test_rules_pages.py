"""`/jinme rules` and `/domino rules`."""

import re
from itertools import product

import pytest

from bot.render.domino import plays_figure
from bot.render.look import Look
from bot.rules.domino import MODES
from bot.rules.jinme import JINME, start
from bot.rules.jinme.notation import read
from bot.studies import shipped
from bot.text.language import language_codes, language_for
from cogs.lessons import rules_pages
from cogs.screens.paging import in_parts
from tests.support.variants import LONGEST_VARIANT

LOOK = Look(language_for())
LONGEST_NUMBER = 10**9


@pytest.mark.parametrize("code", language_codes())
def test_every_page_fits_its_messages_even_in_words_alone(code):
    look, values = Look(language_for(code)), {o.key: o.values for o in JINME.options if o.listed}
    rules = [study.rules for study in shipped() if study.game == JINME.name]
    values["komi"] = 0, -9
    rules += (dict(zip(values, each, strict=True)) for each in product(*values.values()))
    whole = (rules_pages.jinme(JINME.complete(each), look, LONGEST_NUMBER) for each in rules)
    pages = [part for page in whole for part in in_parts(page)]
    for mode, limit in product(MODES, (0, 50, 1000)):
        pages += in_parts(rules_pages.domino({"mode": mode, "limit": limit}, look, LONGEST_NUMBER))
    assert sum(bool(page.stand_in) for page in pages) == len(rules) + 3 * len(MODES)
    assert max(len(page.text) + len(page.stand_in) for page in pages) < 1950


@pytest.mark.parametrize("code", language_codes())
def test_a_page_that_is_too_long_goes_on_in_another_message(code):
    page = rules_pages.jinme(JINME.complete(LONGEST_VARIANT), Look(language_for(code)))
    parts = in_parts(page)
    assert "".join(part.text for part in parts).replace("\n", "") == page.text.replace("\n", "")
    assert all(len(part.text) + len(part.in_words()) < 2000 for part in parts)
    assert parts[-1].rows == page.rows
    assert "70" in page.text  # of its 91 cells
    assert ("Up to 2 times, you may move" in page.text) == (code == "en")


def test_the_typed_examples_can_be_read_on_every_board():
    values = {option.key: option.values for option in JINME.options}
    for board, twist in product(values["board"], values["twist"]):
        page = rules_pages.jinme(
            JINME.complete({"board": board, "twist": twist, "swap": True}), LOOK
        )
        typed = re.findall(r"`(?:/jinme move )?([^`]+)`", page.text)
        verbs = [read(text, start(board=board).board).verb for text in typed]
        special = [twist] if twist in ("move", "remove", "joker", "red") else []
        assert verbs == ["place", *special, "swap"]


@pytest.mark.parametrize(
    ("mode", "taught"),
    [
        ("fourset", ["Single", "Pair", "Spinner", "Colour rule", "Draw"]),
        ("fence", ["Single", "Pair", "Draw"]),
        ("draw", ["Single", "Draw"]),
        ("block", ["Single", "Pass"]),
    ],
)
def test_a_domino_page_has_only_its_own_rules_and_the_examples_of_its_figure(mode, taught):
    page = rules_pages.domino({"mode": mode, "limit": 0}, LOOK)
    assert re.findall(r"^- \*\*(.+?)\*\*", page.text, re.MULTILINE) == taught
    assert page.stand_in == plays_figure(LOOK, MODES[mode]).alt


@pytest.mark.parametrize("in_dm", [False, True])
async def test_with_no_game_it_is_the_standard_one(server, in_dm):
    page = await server.ann.slash("jinme rules", in_dm=in_dm)
    assert "line-symmetric" in page and "61 cells" in page and "Junichi Miyoshi" in page
    assert page.is_private and "Only the left one is legal" in page.alts[0]
    page = await server.ann.slash("domino rules", in_dm=in_dm)
    assert "Four Set on the Fence" in page and "one round" in page and "fills the gaps" in page
    await server.ann.click(page, "Domino lesson")
    assert "1/5" in page


async def test_it_explains_the_game_in_this_channel_to_anyone(server):
    await server.challenge(symmetry="point", twist="joker", board="square7")
    await server.ann.slash("domino start", mode="block", limit=50)
    page = await server.cy.slash("jinme rules")
    assert "game 1" in page and "point-symmetric" in page and "`joker d4`" in page
    assert "Only the right one is legal" in page.alts[0]
    page = await server.cy.slash("domino rules")
    assert "game 2" in page and "Nobody draws" in page and "passes 50" in page

    elsewhere = server.guild.create_text_channel("chat")
    assert "line-symmetric" in await server.ann.slash("jinme rules", channel=elsewhere)
    assert "game 1" in await server.ann.slash("jinme rules", in_dm=True)


async def test_options_choose_a_variant_whatever_is_being_played(server):
    await server.challenge(symmetry="point")
    page = await server.ann.slash("jinme rules", twist="red", swap=True)
    assert "line-symmetric" in page and "Red stones" in page and "Pie rule" in page
    page = await server.ann.slash("jinme rules", game="1", twist="red")
    assert "point-symmetric" in page and "Red stones" in page and "game 1" not in page
    page = await server.ann.slash("domino rules", mode="fence", limit=100)
    assert "Sitting on the Fence" in page and "passes 100" in page


async def test_game_is_needed_only_when_games_with_different_rules_fit(server):
    await server.challenge(twist="twin")
    await server.challenge(twist="twin")
    assert "Twins" in await server.di.slash("jinme rules")
    await server.cy.slash("jinme challenge", twist="stack")
    assert "Double stones" in await server.cy.slash("jinme rules")
    assert "More than one game fits" in await server.di.slash("jinme rules")
    assert "Double stones" in await server.di.slash("jinme rules", game="3")
    assert "for the other game" in await server.di.slash("domino rules", game="3")
