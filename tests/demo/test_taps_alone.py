"""A whole game of each kind on a 390 × 720 screen. Every tap checks that no scrolling is needed."""

import re
from random import Random

from playwright.sync_api import expect

from tests.support.browser import needs_chromium, visiting

pytestmark = needs_chromium

ROW_OR_CELL = r"^[a-i]\d?$"
TILE_PLAY_OR_DRAW = r"[KRBY]\d|^lengthwise|^Draw|^Pass$"
TALLER_ON_THE_STANDARD_BOARD = 38  # pixels, than on the smallest


def test_jinmetori(address):
    random, taps = Random(1), []
    with visiting(address) as visitor:
        visitor.click("Play Jinmetori")
        while labels := visitor.offered(visitor.board(), ROW_OR_CELL, until="Rematch"):
            taps.append(random.choice(labels))
            visitor.tap(taps[-1], visitor.board())

        visitor.expect_in_view(visitor.board())
        expect(visitor.board()).to_contain_text(re.compile("wins!|a draw"))
    moves = [tap for tap in taps if len(tap) == 2]
    assert 10 < len(moves) < len(taps) <= 2 * len(moves)


def test_dominoes(address):
    taps = 0
    with visiting(address) as visitor:
        visitor.click("Play Four Set on the Fence")
        visitor.go_to("DM")
        while labels := visitor.offered(visitor.board(), TILE_PLAY_OR_DRAW, until="Rematch"):
            visitor.tap(labels[0], visitor.board())
            taps += 1

        expect(visitor.board()).to_contain_text(re.compile("wins!|share the win|a draw"))
    assert taps > 2


def test_the_tallest_turn(address):
    """Between two people, so with a clock and every button, and with four rows of cells."""
    with visiting(address) as visitor:
        visitor.command("/jinme challenge", colour="Black", board="Hexagon, 3")
        visitor.become("Player 2")
        visitor.click("Accept")
        visitor.become("Player 1")
        visitor.click("c3")  # which takes away the notice under the board
        visitor.become("Player 2")
        visitor.tap("a1", visitor.board())

        board, view = visitor.board(), visitor.page.locator("#channel-timeline")
        spare = board.get_by_role("img").last.bounding_box()["y"] - view.bounding_box()["y"]
        assert spare >= TALLER_ON_THE_STANDARD_BOARD
