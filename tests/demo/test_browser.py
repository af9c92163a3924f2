"""A newcomer's first moves, in Chromium."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.browser import find_chromium, running_demo, visiting

pytestmark = pytest.mark.skipif(
    not find_chromium() and not os.environ.get("CI"), reason="no Chromium on PATH"
)


@pytest.fixture
def visitor(tmp_path):
    assert find_chromium(), "CI must install Chromium"
    with running_demo(tmp_path) as (demo, address):
        with visiting(address) as visitor:
            yield visitor
        demo.terminate()
        assert demo.communicate()[1] == ""


def expect_picture(message, description):
    picture = message.get_by_role("img", name=description)
    expect(picture).to_be_visible()
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_a_few_moves_of_each_game(visitor):
    """One visit for both, since starting the demo and the browser takes longest."""
    take_turns_at_jinmetori(visitor)
    play_the_computer_at_dominoes(visitor)


def take_turns_at_jinmetori(visitor):
    expect(visitor.message("Welcome")).to_contain_text("/jinme challenge")
    visitor.command("/jinme challenge", colour="Black")
    visitor.become("Player 2")
    visitor.click("Accept")

    for player, colour, cell in (("Player 1", "Black", "a1"), ("Player 2", "White", "b3")):
        visitor.become(player)
        visitor.pick(visitor.message(f"{player}'s turn").get_by_role("combobox").first, cell)
        expect_picture(visitor.message(f"{player} played {cell}"), f"{colour} played {cell}")

    visitor.become("Player 1")
    visitor.type_command("/jinme move", "e5")
    expect_picture(visitor.message("Player 1 played e5"), "Black played e5")

    visitor.page.get_by_role("link", name="Go to the game").last.click()
    visitor.wait_until_ready()
    assert len(visitor.page.context.pages) == 1


def play_the_computer_at_dominoes(visitor):
    visitor.command("/domino start")
    for button in ("Add computer", "Start", "My hand"):
        visitor.click(button)
    expect(visitor.message("Your turn.").get_by_role("button", name="Refresh")).to_be_in_viewport()

    for _ in range(2):
        hand = visitor.message("Your turn.")
        expect_picture(hand, "Domino table")
        before = hand.inner_text()
        if (menus := hand.get_by_role("combobox")).count():
            visitor.pick(menus.last)
        else:
            visitor.click(hand.get_by_role("button", name="Draw").first.inner_text())
        expect(hand).not_to_have_text(before, use_inner_text=True)
    expect(hand).to_contain_text("Computer")
