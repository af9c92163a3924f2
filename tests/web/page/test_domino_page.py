"""Dominoes on the web board, by touch on a phone."""

import pytest
from playwright.async_api import expect

from bot.rules.domino import PASS, Pair, Play, penalty
from tests.support.browser import needs_chromium
from tests.support.deals import deal_of, fix_deal

pytestmark = needs_chromium

LEADER = "K11 K12 K56 R00 R01 R02 B00 B01 B02 Y00 Y01 Y02"
SECOND = "K00 K01 K02 R25 R55 R66 B22 B26 B33 Y34 Y44 Y45"


async def opened(server, monkeypatch, visit, **settings):
    """The second player's page, after black 5-6."""
    fix_deal(monkeypatch, deal_of(LEADER, SECOND))
    await server.deal()
    await (await server.mover()).slash("domino play", move="K56")
    member = await server.mover()
    await server.app.preferences.set_member(member.id, **settings or {"preview": "never"})
    return await visit(member)


async def play_a_round(server, boards, random):
    """Members with no page play in Discord."""
    first = next(iter(boards.values()))
    game = await first.catch_up()
    while game.turn is not None and len(game.deals) == 1:
        plays = [move for move in game.legal_moves if isinstance(move, Play)]
        move, number = random.choice(plays or game.legal_moves), len(game.plies)
        if board := boards.get(member := await server.mover()):
            await board.catch_up()
            await board.play(move)
        else:
            await member.play(member.hand, str(move))
        game = await first.catch_up()
        assert game.plies[number].move == move
    return game


async def test_a_whole_game_of_three_with_one_player_in_discord(server, visit, random):
    await server.deal(server.bo, server.cy)
    boards = {m: await visit(m, reduced_motion="reduce") for m in (server.ann, server.bo)}
    game = await play_a_round(server, boards, random)
    assert any(isinstance(ply.move, Pair) for ply in game.plies)
    for board in boards.values():
        await expect(board.result).to_contain_text("win")
        hands = board.page.locator(".revealed li")
        for seat, hand in enumerate(game.position.table().revealed):
            await expect(hands.nth(seat)).to_contain_text(
                f"= {penalty(hand)}" if hand else "No tiles"
            )
            await expect(hands.nth(seat).locator("svg")).to_have_count(len(hand))
        await board.expect_to_fit()


async def test_a_rounds_end_stays_until_the_player_moves_on(server, visit, random):
    await server.deal(mode="block", limit=100)
    board = await visit(server.ann, reduced_motion="reduce")
    game = await play_a_round(server, {server.ann: board}, random)
    assert len(game.deals) == 2
    await expect(board.page.locator(".revealed li")).to_have_count(2)
    await expect(board.page.locator(".revealed")).to_contain_text(
        f"total {max(game.position.totals)}"
    )
    await board.press("Next round")
    await expect(board.page.locator("[data-tile]")).to_have_count(7)
    await expect(board.page.locator(".table .tile")).to_have_count(0)


async def test_every_legal_play_can_be_reached(server, monkeypatch, visit):
    board = await opened(server, monkeypatch, visit, preview="always")
    moves = (await server.match()).game.legal_moves
    assert {"K5:R55*", "K5:R55", "K5:R52+B22", "K5:R55+Y54", "pass"} <= set(map(str, moves))
    for move in moves:
        await board.choose(move)
        await expect(board.remark).to_contain_text("Pass all" if move == PASS else "Your move:")
        assert board.wire.of("ask")[-1]["detail"] == str(move)
        await board.expect_to_fit()
        await board.press("Back")
    assert not board.wire.of("act")


async def test_a_tile_lights_its_ends_and_then_its_bases(server, monkeypatch, visit):
    board = await opened(server, monkeypatch, visit)
    await board.tile("R25").tap()
    assert await board.marked("data-lit", "data-end") == ["K5"]
    await board.page.locator("[data-end=K5]").tap()
    assert await board.marked("data-lit", "data-tile") == ["B22", "B26"]
    await board.press("Cancel")

    await board.tile("B22").tap()
    await board.page.locator("[data-end][data-lit]").first.tap()
    await expect(board.remark).to_contain_text("It can only be a base")
    await board.tile("K00").tap()
    await expect(board.remark).to_contain_text("No open end matches black 0-0")


async def test_passing_up_a_play_asks_first(server, monkeypatch, visit):
    board = await opened(server, monkeypatch, visit)
    await board.press("Pass")
    await expect(board.remark).to_have_text("You have a play. Pass all the same?")
    assert not board.wire.of("act")
    await board.press("Play")
    assert (await board.catch_up()).plies[1].move == PASS


async def test_a_dragged_tile_travels_to_where_it_stays(server, monkeypatch, visit):
    board = await opened(server, monkeypatch, visit)
    board.wire.loses_requests = True
    await board.drag(board.tile("Y45"), board.page.locator("[data-end=K5]"))
    await board.press("Play alone")
    place = await board.pending.evaluate("(tile) => tile.style.transform")
    await board.wire.cut()
    assert str((await board.catch_up()).plies[1].move) == "K5:Y54"
    laid = board.page.locator(".world [data-last]")
    assert await laid.evaluate("(tile) => tile.style.transform") == place
    await expect(board.tile("Y45")).to_have_count(0)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
async def test_a_tile_slides_unless_motion_is_reduced(server, monkeypatch, visit, motion, moves):
    board = await opened(server, monkeypatch, visit)
    await board.page.emulate_media(reduced_motion=motion)
    await board.tile("Y45").tap()
    sliding = await board.page.locator("[data-end=K5]").evaluate(
        """(end) => {
            end.click();
            return document.querySelector(".world").getAnimations({ subtree: true }).length;
        }"""
    )
    assert bool(sliding) == moves


async def test_the_table_pans_and_zooms(server, monkeypatch, visit):
    board = await opened(server, monkeypatch, visit)
    await board.page.emulate_media(reduced_motion="reduce")
    tile = board.page.locator(".table .tile .outline")
    before, (x, y) = await tile.bounding_box(), await board.centre(tile)
    await board.swipe(((x, y + 80), (x - 60, y + 110)))
    assert await board.centre(tile) == pytest.approx((x - 60, y + 30), abs=2)
    await board.swipe(((x - 30, y + 90), (x - 60, y + 90)), ((x + 30, y + 90), (x + 60, y + 90)))
    assert (await tile.bounding_box())["width"] == pytest.approx(2 * before["width"], rel=0.1)
    await board.press("Show the whole table")
    assert await tile.bounding_box() == pytest.approx(before, abs=1)
    assert await board.page.evaluate("() => [scrollY, visualViewport.scale]") == [0, 1]


async def test_a_player_with_no_play_draws_from_a_pile(server, monkeypatch, visit):
    fix_deal(monkeypatch, deal_of(LEADER, "K00 K01 K02 R11 R12 R22 B11 B12 B22 Y11 Y12 Y22"))
    await server.deal()
    await (await server.mover()).slash("domino play", move="K56")
    board = await visit(await server.mover())
    await board.expect_to_fit()
    await board.press("Draw red")
    await expect(board.tile("R03")).to_have_accessible_name("red 0-3, NEW")


async def test_an_absent_player_comes_back(server, visit):
    await server.deal(server.bo, server.cy, pace="fast")
    member = await server.mover()
    board = await visit(member)
    await server.wait(61)
    await expect(board.remark).to_contain_text("You are away")
    await board.press("I'm back")
    assert not (await board.catch_up()).away
