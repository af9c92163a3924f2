"""The second tap of a double tap falls on whatever has taken the button's place."""

from dataclasses import replace

import pytest

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import all_puzzles, winning_moves
from bot.play.snapshot import Snapshot
from bot.render.look import Look
from bot.rules.domino import Draw
from bot.rules.game import Game
from bot.rules.jinme import JINME
from bot.text.language import language_for
from cogs.puzzles.attempt import Attempt
from cogs.puzzles.screens import PuzzleScreens
from cogs.screens import games
from cogs.screens.controls import Action
from cogs.screens.fitting import LINE_PIXELS, pixels
from cogs.screens.registry import display_of
from cogs.screens.step import Page, Step

PLAYING = (Action.TAP, Action.MOVE, Action.PUZZLE_MOVE)


def on_a_phone(rows):
    """Each button with its line, counted from the bottom, and its left and right edges."""
    lines = []
    for row in rows:
        left, is_half_a_line = LINE_PIXELS, len(row) == 2 and row[0].control.action == Action.TAP
        for button in row:
            width = min(pixels(button), LINE_PIXELS // 2) if is_half_a_line else pixels(button)
            if left + width > LINE_PIXELS:
                lines.append([])
                left = 0
            lines[-1].append((button, left, left := left + width))
    return [(depth, *place) for depth, line in enumerate(reversed(lines)) for place in line]


def check_second_tap(before, tapped, after):
    assert len(after) <= 5 and all(0 < len(row) <= 5 for row in after)
    ids = [button.control.custom_id for row in after for button in row]
    assert len(set(ids)) == len(ids)
    [(depth, middle)] = [(d, (a + b) / 2) for d, one, a, b in on_a_phone(before) if one == tapped]
    for line, button, left, right in on_a_phone(after):
        if line == depth and left <= middle <= right and not button.disabled:
            assert button.control.action not in PLAYING, (tapped.label, button.label, after)


def step_after(button):
    """With previews on, so every move has a step before it."""
    action, detail = button.control.action, button.control.detail
    if action == Action.NARROW:
        return Step.narrowed_by(detail)
    pages = {Action.SPECIAL: Page.SPECIAL, Action.ASK_PASS: Page.PASS, Action.TAP: Page.PREVIEW}
    return Step(pages[action], detail) if action in pages else None


def rows_of(match, language, step=None):
    snapshot = Snapshot.of(match, match.people[match.to_move].user_id)
    return games.private(display_of(snapshot, language, has_web_board=True), step).rows


def check_every_step(match, language):
    """Returns how many taps it has tried."""
    waiting, seen, taps = [Step()], {Step()}, 0
    while waiting:
        rows = rows_of(match, language, waiting.pop())
        buttons = [
            b for row in rows for b in row if not b.disabled and b.label != language.say("Back")
        ]
        # Any cell's preview has the same buttons, so the last few stand for all.
        moves = [button for button in buttons if button.control.action == Action.TAP]
        for button in (b for b in buttons if b not in moves[:-3] and step_after(b)):
            step, taps = step_after(button), taps + 1
            check_second_tap(rows, button, rows_of(match, language, step))
            if step not in seen and step.page in (Page.MAIN, Page.SPECIAL):
                seen.add(step)
                waiting.append(step)
    return taps


@pytest.mark.parametrize(
    "rules",
    [
        {"swap": True},
        {"board": "triangle13"},
        {"board": "hex3", "twist": "move"},
        {"board": "hex4", "twist": "joker"},
        {"board": "hex3", "twist": "move+remove+joker", "specials": 1},
    ],
)
async def test_on_a_board(server, random, rules):
    await server.challenge()
    match, taps, options = await server.match(), 0, JINME.complete(rules)
    match = replace(match, options=options, game=Game.begin(JINME, options, 2))
    while match.to_move:
        plies = len(match.game.plies)
        if plies % 4 == 1:
            taps += check_every_step(match, language_for(("en", "ja")[plies % 8 // 4]))
        match = replace(match, game=match.game.play(random.choice(match.game.legal_moves)))
    assert taps > 30


@pytest.mark.parametrize(("code", "with_a_request"), [("en", False), ("ja", False), ("en", True)])
async def test_in_a_hand(server, random, code, with_a_request):
    table = await server.deal(limit=1000)
    if with_a_request:
        await server.ann.click(table, "Call off")
    match, language, draws = await server.match(), language_for(code), 0
    while draws < 5:
        game = match.game
        if game.needs_deal:
            match = replace(match, game=game.deal(game.position.shuffle(random)))
            continue
        check_every_step(match, language)
        before, move = rows_of(match, language), random.choice(game.legal_moves)
        match = replace(match, game=game.play(move))
        if isinstance(move, Draw) and not match.game.position.forced_move:
            [tapped] = [b for row in before for b in row if b.control.detail == str(move)]
            check_second_tap(before, tapped, rows_of(match, language))
            draws += 1


def test_in_a_puzzle():
    def rows(attempt):
        return PuzzleScreens(attempt, Look(language_for()), today=None).controls()

    taps = 0
    for attempt in map(Attempt, all_puzzles()[:4]):
        while True:
            move = winning_moves(attempt.position)[-1]
            after = attempt.after([move, *solving.answer(attempt.position, move)])
            if after.position.mover is None:
                break
            [tapped] = [b for row in rows(attempt) for b in row if b.label == str(move)]
            check_second_tap(rows(attempt), tapped, rows(after))
            attempt, taps = after, taps + 1
    assert taps > 3


async def test_a_row_tapped_twice_is_closed_again(server):
    board = await server.challenge()
    for page in board, await server.ann.click(board, "Explore"):
        for place, row in enumerate("abcdefghi"):
            await server.ann.click(page, row)
            lines = [[c["label"] for c in line["components"]] for line in page.stored.components]
            assert len(lines) == 3 and lines[place // 5][place % 5 :][:1] in (["Back"], [])
            await server.ann.click(page, "Back")


async def test_resign_tapped_twice_falls_on_cancel(server):
    board = await server.challenge()
    question = await server.ann.click(board, "Resign")

    last_lines = [message.stored.components[-1]["components"] for message in (board, question)]
    assert last_lines[0][-1]["label"] == "Resign"
    assert [button["label"] for button in last_lines[1]] == ["Cancel"]
