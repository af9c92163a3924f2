"""Jinmetori on the web board, by touch on a phone."""

from random import Random

import pytest
from playwright.async_api import expect

from bot.rules.jinme import PASS, start
from bot.rules.jinme.board import BOARD_NAMES
from tests.support.browser import needs_chromium

pytestmark = needs_chromium


async def in_discord(server, moves):
    for move in moves.split(","):
        await (await server.mover()).slash("jinme move", move=move)


async def expect_position(board, position):
    """The page has just that position's stones."""
    for colour in ("black", "white", "red"):
        cells = position.board.cells_in(getattr(position.stones, colour))
        await expect(board.page.locator(f"[data-stone={colour}]")).to_have_count(len(cells))
        assert await board.marked(f"data-stone={colour}") == [cell.name for cell in cells]


def leading_to(is_wanted, **options):
    """The moves of a random game, up to one after which its position is as wanted."""
    for seed in range(500):
        random, position, moves = Random(seed), start(board="hex3", **options), []
        while position.legal_moves:
            placements = [move for move in position.legal_moves if move.verb == "place"]
            moves.append(random.choice(placements or position.legal_moves[::-1][:1]))
            position = position.play(moves[-1])
            if is_wanted(position):
                return moves, position
    raise AssertionError("no game came to such a position")


async def test_a_whole_game_against_a_player_in_discord_and_its_rematch(server, visit, random):
    await server.challenge(board="hex3")
    board = await visit(server.ann)
    game = await board.catch_up()
    while game.turn is not None:
        move = random.choice(game.legal_moves)
        assert (await board.page.title()).startswith("● Your turn") == (game.turn == 0)
        offered = [str(move) for move in game.legal_moves if game.turn == 0]
        assert await board.marked("data-legal") == offered
        if game.turn == 0:
            await board.choose(move)
        else:
            await server.bo.play(server.live(), str(move))
        game = await board.catch_up()
        assert game.plies[-1].move == move
        await expect_position(board, game.position)

    await expect(board.result).to_contain_text(f"{('ann', 'bo')[game.outcome.winners[0]]} wins!")
    await board.expect_to_fit()
    await board.press("Rematch")
    await expect(board.page.locator("#request")).to_contain_text("The rematch waits for bo.")
    await server.env.settle()
    await server.bo.click(server.live(), "Accept")
    await expect(board.status).to_have_text("It's bo's turn.")
    await expect_position(board, start(board="hex3"))
    await expect(board.moves).to_have_count(0)


async def test_the_stone_is_there_before_the_tap_has_been_sent_on(server, visit):
    await server.challenge()
    board = await visit(server.ann)
    board.wire.loses_requests = True
    tapped = await board.cell("e5").evaluate(
        """(cell) => {
            cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
            return [cell.dataset.stone, "pending" in cell.dataset];
        }"""
    )
    assert tapped == ["black", True]


async def test_a_forbidden_cell_draws_why(server, visit):
    await server.challenge()
    await in_discord(server, "e4,a1,e5,a3,e6,a5")
    board = await visit(server.ann)
    await board.cell("d3").tap()
    await expect(board.remark).to_contain_text(
        "With a stone on d3, your territory is not symmetric"
    )
    await expect(board.page.locator(".territory.refused .face")).to_have_count(4)
    await board.expect_to_fit()
    game = await board.play((await server.match()).game.parse("e7"))
    assert len(game.plies) == 7
    await expect_position(board, game.position)


@pytest.mark.parametrize(
    ("options", "is_wanted"),
    [
        ({"twist": "move"}, lambda p: p.ply > 3 and p.legal_moves[-1].verb == "move"),
        ({"twist": "remove"}, lambda p: p.ply > 3),
        ({"twist": "joker"}, lambda p: any(move.verb == "joker" for move in p.legal_moves)),
        ({"twist": "red"}, lambda p: any(move.verb == "red" for move in p.legal_moves)),
        ({"twist": "remove"}, lambda p: PASS in p.legal_moves),
        ({"swap": True}, lambda p: p.ply == 1),
    ],
    ids=["move", "remove", "joker", "red", "pass", "swap"],
)
async def test_each_special_is_played_by_taps(server, visit, options, is_wanted):
    moves, position = leading_to(is_wanted, **options)
    await server.challenge(board="hex3", **options)
    await in_discord(server, ",".join(map(str, moves)))
    board, special = await visit(await server.mover()), position.legal_moves[-1]
    await board.expect_to_fit()
    game = await board.play(special)
    assert game.plies[-1].move == special and special.verb != "place"
    await expect_position(board, game.position)


async def test_a_stone_is_moved_by_dragging(server, visit):
    await server.challenge(twist="move")
    await in_discord(server, "e4,a1,e5,a3")
    board = await visit(server.ann)
    await board.drag(board.cell("e4"), board.cell("h2"))
    assert str((await board.catch_up()).plies[-1].move) == "e4-h2"


async def test_a_double_stone_shows(server, visit):
    await server.challenge(twist="stack")
    await in_discord(server, "e4,a1,e6,a3")
    board = await visit(server.ann)
    await board.cell("e5").tap()
    await expect(board.cell("e5")).to_have_accessible_name(
        "e5, Black, double stone, scoring area 4"
    )


async def test_a_twin_earns_another_tap(server, visit):
    await server.challenge(twist="twin")
    await in_discord(server, "a1,i1,a2,i2,a3,i3,a4,i4,a5")
    board = await visit(server.bo)
    await board.cell("i5").tap()
    await expect(board.remark).to_contain_text("twin")
    await board.cell("e5").tap()
    assert [ply.seat for ply in (await board.catch_up()).plies[-2:]] == [1, 1]


@pytest.mark.parametrize("name", ["hex6", "square9", "triangle13", "rhombus9"])
async def test_the_largest_boards_fit_and_take_a_tap_in_their_corner(server, visit, name):
    assert name in BOARD_NAMES
    await server.challenge(board=name)
    board, corner = await visit(server.ann), start(board=name).legal_moves[-1]
    await board.expect_to_fit()
    assert (await board.cell(corner).bounding_box())["width"] >= 24
    assert (await board.play(corner)).plies[-1].move == corner


async def test_with_previews_on_a_move_waits_for_play(server, visit):
    await server.app.preferences.set_member(server.ann.id, preview="always")
    await server.challenge()
    board = await visit(server.ann)
    await board.cell("e5").dblclick()
    await expect(board.remark).to_contain_text("Your move: e5?")
    await board.press("Back")
    await expect_position(board, start())
    await board.cell("c3").tap()
    await expect(board.remark).to_contain_text("Your move: c3?")
    assert not board.wire.of("act")
    await board.press("Play")
    assert [str(ply.move) for ply in (await board.catch_up()).plies] == ["c3"]


async def test_a_takeback_a_draw_offer_and_a_resignation(server, visit):
    await server.challenge()
    await in_discord(server, "e5,a1,e4")
    ann, bo = await visit(server.ann), await visit(server.bo)
    before = await bo.cell("e5").bounding_box()
    await ann.press("Takeback")
    await expect(bo.page.locator("#request")).to_contain_text("ann asks to take back e4")
    assert await bo.cell("e5").bounding_box() == before
    await bo.expect_to_fit()
    await bo.press("Allow takeback")
    await expect(ann.moves).to_have_count(2)
    await expect(ann.remark).to_contain_text("Taken back: e4")

    await bo.press("Offer draw")
    await ann.press("Decline draw")
    await expect(bo.remark).to_contain_text("ann refused")
    await bo.press("Resign")
    await bo.press("Cancel")
    assert (await server.match()).is_open
    await bo.press("Resign")
    await bo.page.get_by_role("dialog").get_by_role("button", name="Resign").tap()
    await expect(ann.result).to_contain_text("ann wins! bo resigned.")

    await bo.press("Rematch")
    await ann.press("Decline")
    await expect(bo.button("Rematch")).to_be_visible()


async def test_a_hint_is_shown_before_it_is_played(server, visit):
    await server.ann.slash(
        "jinme challenge", opponent=server.me, colour="black", board="hex3", level="easy"
    )
    board = await visit(server.ann)
    await expect(board.page.get_by_role("timer")).to_be_hidden()
    await board.press("Hint")
    await expect(board.remark).to_contain_text("A good move:")
    await expect(board.page.locator(".numbered").nth(1)).to_have_text("2")
    await board.press("Play")
    assert len((await board.catch_up()).plies) == 2


async def test_stepping_shows_earlier_positions_while_the_game_goes_on(server, visit):
    await server.challenge()
    await in_discord(server, "e5,a1,e4")
    board, game = await visit(server.ann), (await server.match()).game
    await board.press("One move back")
    await expect_position(board, game.rewound(2).position)
    await board.moves.first.get_by_role("button").tap()
    await expect(board.status).to_have_text("Move 1 of 3")
    await in_discord(server, "a3")
    await expect(board.status).to_have_text("Your turn.")
    await expect_position(board, game.rewound(1).position)
    assert not await board.marked("data-legal")
    await board.press("Back to the game")
    await expect_position(board, (await server.match()).game.position)
    assert await board.marked("data-legal")


async def test_the_clock_runs_from_the_time_left(server, visit):
    await server.challenge(pace="fast")
    await server.wait(15)
    board = await visit(server.ann)
    await board.page.evaluate("() => { Date.now = () => 0; }")
    clock = board.page.get_by_role("timer")
    shown = await clock.inner_text()
    assert "0:30" <= shown <= "0:45"
    await expect(clock).not_to_have_text(shown)
    assert "0:20" <= await clock.inner_text() < shown


async def test_a_watcher_follows_the_game_and_can_play_nothing(server, visit):
    await server.challenge()
    board = await visit(server.cy)
    await board.cell("e5").tap()
    await in_discord(server, "c3")
    await expect_position(board, (await board.catch_up()).position)
    assert not board.wire.of("act")
    assert await board.page.locator("#tools button").all_inner_texts() == ["Rules"]
