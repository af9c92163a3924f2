"""A member at a puzzle."""

from bot.ai.jinme.puzzles import winning_moves
from cogs.puzzles.attempt import Attempt
from cogs.screens.controls import Control


def attempt_on(page):
    return Attempt.named_by(Control.parse(page.controls[0]["custom_id"]))


async def tap(member, page, cell):
    if cell not in page.labels:
        await member.click(page, cell[0])
    assert await member.click(page, cell) is None
    return page


async def solve(member, page):
    while "Show the solution" in page.labels:
        await tap(member, page, str(winning_moves(attempt_on(page).position)[-1]))
    return page


async def err(member, page):
    """Returns the wrong cell."""
    position = attempt_on(page).position
    winning = winning_moves(position)
    wrong = next(str(move) for move in position.legal_moves if move not in winning)
    await tap(member, page, wrong)
    return wrong
