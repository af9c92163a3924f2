"""A finished game's review on the web board, on a phone."""

from playwright.async_api import expect

from bot.learning.words import percent
from bot.rules.domino import Play
from tests.support.board_page import needs_axe
from tests.support.browser import needs_chromium
from tests.support.deals import deal_of, fix_deal
from tests.support.endings import begin, hurry, leave

pytestmark = [needs_chromium, needs_axe]

LEADER = "K11 K12 K56 R00 R01 R02 B00 B01 B02 Y00 Y01 Y02"
SECOND = "K00 K01 K02 R25 R55 R66 B22 B26 B33 Y34 Y44 Y45"


async def reviewing(server, visit, member):
    """The page with its review open, and the review as Discord has it."""
    board = await visit(member, reduced_motion="reduce")
    loaded = "() => performance.getEntriesByType('resource').map((file) => file.name).join()"
    assert "review" not in await board.page.evaluate(loaded)
    await board.press("Review")
    await expect(board.page.locator("#graph .curve")).to_be_attached()
    await settled(board)
    match = await server.match()
    return board, await server.app.reviews.of(match.id, match.game)


async def settled(board):
    await expect(board.page.locator("#best")).to_have_attribute("aria-busy", "false")
    await board.expect_to_fit()


async def test_a_jinmetori_mistake_is_found_and_bettered(server, visit):
    await begin(server, server.ann, server.bo)
    await hurry(server)
    board, review = await reviewing(server, visit, server.ann)
    page, mistakes = board.page, [move for move in review.moves if move.is_mistake]
    await expect(page.locator("#moves [data-mistake]")).to_have_count(len(mistakes))
    first = next(move for move in mistakes if move.seat == 0)
    worst = max(review.choices(0), key=lambda move: move.loss)
    await expect(board.remark).to_contain_text(f"Move {worst.ply + 1} cost ann most")

    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(board.status).to_have_text(f"Move {first.ply + 1} · Mistake · {server.ann.name}")
    await expect(board.remark).to_contain_text(f"to {percent(first.played.chance)}%")
    best, cell = page.locator("g.advice[data-rank='1']"), board.cell(str(first.best.move))
    await expect(best).to_contain_text(f"{percent(first.chance)}%")
    for drawn, wanted in zip(await board.centre(best), await board.centre(cell), strict=True):
        assert abs(drawn - wanted) < 3
    await board.expect_to_pass_axe()

    await cell.tap()
    await expect(board.remark).to_contain_text("no move is better")
    await expect(cell).to_have_attribute("data-stone", "black")
    await settled(board)
    await board.wire.cut()
    await expect(board.remark).to_contain_text("Offline")
    await board.press("Back")
    await expect(board.status).to_contain_text("Mistake")

    x, y = await board.centre(page.locator("#graph"))
    await board.swipe(((x, y), (1, y)))
    await expect(board.status).to_contain_text("Move 1 ")
    await board.press("Close review")
    await expect(board.result).to_be_visible()
    await expect(page.locator(".advice, [data-mistake]")).to_have_count(0)
    await board.press("Review")
    await expect(page.locator("#moves [data-mistake]")).to_have_count(len(mistakes))


async def test_a_domino_review_shows_each_movers_hand_as_it_was(server, visit, monkeypatch):
    fix_deal(monkeypatch, deal_of(LEADER, SECOND))
    await server.deal()
    leader = await server.mover()
    for move in ("K56", "K5:R55"):
        await (await server.mover()).slash("domino play", move=move)
    await leave(leader)
    board, review = await reviewing(server, visit, leader)
    await expect(board.remark).to_contain_text("· luck")

    await board.page.keyboard.press("Home")
    await expect(board.tile("K56")).to_be_visible()
    await board.page.keyboard.press("ArrowRight")
    await expect(board.status).to_contain_text("Move 2")
    assert await board.marked("data-tile", "data-tile") == SECOND.split()
    await expect(board.remark).to_contain_text("luck had")
    judged = review.moves[1]
    best = judged.analysis.best
    tag = board.page.locator(f"[data-end={best.move.end}] [data-rank='1']")
    await expect(tag).to_have_attribute("data-text", f"1 · {percent(best.chance)}%")
    await settled(board)
    await board.expect_to_pass_axe()

    moves = judged.before.legal_moves
    await board.choose(next(m for m in moves if isinstance(m, Play) and m != judged.move))
    await expect(board.status).to_contain_text("Your line")
    await expect(board.remark).to_contain_text("%")
    await expect(board.tile("K11")).to_be_visible()
    await settled(board)
