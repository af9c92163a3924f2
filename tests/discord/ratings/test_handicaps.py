"""Handicaps between unequal ratings, and solved boards."""

import pytest

from bot import studies
from bot.estimates import Estimate
from bot.matches.match import ANYONE, HOST
from bot.ratings.handicaps import suggest
from bot.store.ratings import Rating
from bot.studies import Handicap
from tests.support.endings import beat, begin, resign

GUEST = HOST + 1
OFFER = "Offer the handicap"


@pytest.fixture(autouse=True)
def worths(monkeypatch):
    """Made up, so that these tests outlast a new measurement."""
    table = [
        Handicap({"komi": 2}, Estimate(-250, -300, -200)),
        Handicap({"komi": 1}, Estimate(-90, -190, 10)),
        Handicap({"komi": -1}, Estimate(150, 100, 200)),
        Handicap({"black": "e5"}, Estimate(400, 350, 450)),
    ]
    monkeypatch.setattr(studies, "handicaps", lambda: table)


@pytest.mark.parametrize(
    ("hosts_lead", "chosen", "expected"),
    [
        (99, (), None),
        (100, (), (GUEST, (GUEST, HOST), {"komi": -1})),
        (260, (), (GUEST, (HOST, GUEST), {"komi": 2})),
        (-260, (), (HOST, (GUEST, HOST), {"komi": 2})),
        (-900, (), (HOST, (HOST, GUEST), {"black": "e5"})),
        (260, (ANYONE, HOST), (GUEST, (GUEST, HOST), {"komi": -1})),
        (900, (HOST, ANYONE), (GUEST, (HOST, GUEST), {"komi": 2})),
        (110, (HOST, ANYONE), None),  # one is not shown to help, and the other overshoots
    ],
)
def test_the_nearest_handicap_goes_to_the_weaker_player(hosts_lead, chosen, expected):
    found = suggest(hosts_lead, chosen)
    assert (found and (found.receiver, found.order, found.rules)) == expected


async def rate(server, **ratings):
    store = server.app.store
    for name, (mu, games) in ratings.items():
        user_id, rating = getattr(server, name).id, Rating(mu, 80, games)
        await store.database.write(
            [store.ratings.saving(user_id, server.guild.id, "jinme", rating)]
        )


async def test_nobody_accepts_a_handicap_unseen_and_a_rematch_keeps_its_colours(server):
    ann, bo = server.ann, server.bo
    await rate(server, ann=(1800, 10), bo=(1420, 30))
    lobby = await ann.slash("jinme challenge", opponent=bo)
    assert "**bo** is rated 380 points lower" in lobby and "about 400: they play Black" in lobby
    assert "Only the two players" in await server.cy.click(lobby, OFFER)
    stale = bo.sees(lobby, "Accept")

    await server.restart()
    await ann.click(lobby, OFFER)
    assert "now has a handicap" in await bo.press(stale)
    assert "Black starts with e5" in lobby and "Unrated, because it has a handicap" in lobby
    await bo.click(lobby, "Accept")
    assert await server.mover() is bo

    await resign(ann, board := server.live())
    await ann.click(board, "Rematch")
    await bo.click(server.live(2), "Accept")
    assert await server.mover() is bo and (await server.match()).options["black"] == "e5"


async def test_a_guest_who_asks_for_the_handicap_waits_for_the_challenger(server):
    ann, bo = server.ann, server.bo
    await rate(server, ann=(1750, 10), bo=(1500, 10))
    lobby = await ann.slash("jinme challenge", opponent=bo)

    await bo.click(lobby, OFFER)
    ping = server.messages()[-1]
    assert ping.pinged == {ann.id} and "**bo** would like to play with a handicap" in ping
    assert "your own challenge" in await bo.click(lobby, "Accept")
    assert "You are invited" in await ann.slash("games list")

    await ann.click(lobby, "Accept")
    assert await server.mover() is ann and (await server.match()).options["komi"] == 2
    assert not ping.exists


async def test_only_settled_ratings_in_the_standard_game_get_a_suggestion(server):
    await rate(server, ann=(1800, 10), bo=(1400, 10), cy=(1400, 9), di=(1400, 10))
    for options in (
        {"opponent": server.cy},
        {"opponent": server.bo, "swap": True},
        {"opponent": server.di, "board": "hex4"},
        {"opponent": server.me, "colour": "black"},
        {},
    ):
        assert OFFER not in (await server.ann.slash("jinme challenge", **options)).labels


async def test_a_solved_board_is_unrated_unless_its_game_began_before_that(server, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(studies, "solution_of", lambda *rules: None)
        running = await begin(server, server.ann, server.bo, "a1", "e3", board="hex3")
    await server.restart()
    assert "Ratings: " in await resign(server.bo, running)

    for lobby in [await server.di.slash("jinme challenge", board=b) for b in ("hex3", "triangle5")]:
        assert "Unrated, because this board is solved" in lobby
    board = await beat(server, server.ann, server.cy, "a1", "e3", board="hex3")
    assert "Unrated, because this board is solved" in board and "Ratings: " not in board
