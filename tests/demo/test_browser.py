"""A newcomer's first moves, in Chromium, on a phone's screen."""

import re

from playwright.sync_api import expect

from tests.support.browser import needs_chromium, visiting

pytestmark = needs_chromium


def test_a_visit(address):
    """All in one, since starting the demo and the browser takes longest."""
    with visiting(address) as visitor:
        play_the_computer_from_the_welcome(visitor)
        play_on_the_web_board(visitor)
        find_a_hand_in_the_dm(visitor)
        take_turns_in_a_thread(visitor)
        set_up_the_daily_puzzle_and_skip_to_it(visitor)


def play_the_computer_from_the_welcome(visitor):
    visitor.click("Play Jinmetori")
    board = visitor.board()
    visitor.expect_in_view(board)
    assert board.get_by_role("img").last.bounding_box()["width"] == 340

    visitor.type_command("/jinme move", "e5")
    expect(visitor.message("Computer (Easy) played")).to_be_attached()

    visitor.click("Play Four Set on the Fence")
    visitor.expect_in_view(visitor.message("game 2"))


def play_on_the_web_board(visitor):
    visitor.click("Open board", visitor.message("Computer (Easy) played"))
    with visitor.page.context.expect_page() as opening:
        visitor.page.get_by_text("Open your board").click()
    with opening.value as board:
        board.locator("[data-legal]").first.click()
        expect(board.locator("[data-stone]")).to_have_count(4)  # with the computer's reply


def find_a_hand_in_the_dm(visitor):
    visitor.expect_unread("DM")
    visitor.go_to("DM")
    visitor.expect_unread("DM", False)
    expect(visitor.message("game 2").get_by_role("img").last).to_be_in_viewport()

    visitor.command("/games list")
    visitor.page.reload()
    expect(visitor.message("Only you can see this")).to_be_in_viewport(ratio=0.99)
    expect(visitor.tab("DM")).to_have_attribute("aria-current", "page")

    visitor.become("Player 2")
    expect(visitor.page.locator(".channel-message")).to_have_count(0)
    visitor.become("Player 1")
    visitor.page.get_by_role("link", name="Go to the game").last.click()
    expect(visitor.tab("#games")).to_have_attribute("aria-current", "page")
    visitor.wait_until_ready()
    assert len(visitor.page.context.pages) == 1


def take_turns_in_a_thread(visitor):
    visitor.command("/games server")
    visitor.click("A thread for each game: off")
    visitor.begin_command("/jinme challenge", opponent="Player 4", colour="White")
    expect(visitor.page.get_by_role("button", name="Send")).to_be_in_viewport(ratio=1)
    visitor.page.keyboard.press("Enter")
    expect(visitor.message("challenges")).to_contain_text("game 3")

    visitor.become("Player 4")
    visitor.click("Accept")
    visitor.expect_unread("Player 4")
    visitor.go_to("Player 4")
    visitor.type_command("/jinme move", "a1")
    expect(visitor.message("Player 4 played a1")).to_be_attached()
    visitor.become("Player 1")
    visitor.click("Resign")
    visitor.click("Confirm")
    expect(visitor.message("Player 4 wins")).to_be_attached()


def set_up_the_daily_puzzle_and_skip_to_it(visitor):
    visitor.go_to("#games")
    visitor.command("/games server")
    visitor.click("Daily puzzle and seeks")
    menus = visitor.message("Daily puzzle and seeks").locator(".select-trigger")
    expect(menus).to_contain_text(["Channel for the daily puzzle", "09:00", "Role to ping"])
    requests = []
    visitor.page.on("request", lambda request: requests.append(request.post_data or ""))
    menus.nth(0).click()
    expect(visitor.page.get_by_text("2 options on this page").first).to_be_attached()
    assert "browse_candidates" not in "".join(requests), "a pick would be dropped meanwhile"
    visitor.page.locator("body").dispatch_event("keydown", {"key": "Escape"})  # as in a redraw
    expect(menus.nth(0)).to_have_attribute("aria-expanded", "false")
    visitor.pick(menus.nth(0), "puzzles")
    visitor.pick(menus.nth(2), "Champion")
    expect(menus).to_contain_text(["puzzles", "09:00", "Champion"])
    visitor.click("Back")
    menus = visitor.message("Server settings").locator(".select-trigger")
    expect(menus).to_contain_text(["as in Discord", "Theme", "Default pace", "Channels that allow"])

    visitor.skip("A day")
    visitor.expect_unread("#puzzles")
    visitor.go_to("#puzzles")
    expect(visitor.board()).to_contain_text("puzzle")


def test_it_speaks_the_browsers_language(address):
    with visiting(address, locale="ja-JP") as visitor:
        visitor.click("陣目取で遊ぶ")
        expect(visitor.board()).to_contain_text("の番")
        visitor.type_command("/jinme move", "e5")
        played = visitor.message(re.compile("コンピューター（.+）\\**が"))
        expect(played).not_to_contain_text("**")
        visitor.page.locator("#channel-composer-input").fill("/jinme challenge")
        expect(visitor.page.locator(".command-entry")).to_contain_text("陣目取")
