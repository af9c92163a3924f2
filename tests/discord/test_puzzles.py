"""`/jinme puzzle`, with whichever puzzles are shipped."""

from dataclasses import replace

import discord
import pytest

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import all_puzzles, puzzle_of_the_day, winning_moves
from bot.ai.levels import THREE_LEVELS, Level
from cogs.screens.controls import Action, Control
from cogs.screens.jinme.attempt import Attempt
from tests.support.server import Pressed

DAY = 24 * 60 * 60


def attempt_on(page):
    return Attempt.named_by(Control.parse(page.menus[0]["custom_id"]))


def todays(server):
    with server.env.time_context():
        return puzzle_of_the_day(discord.utils.utcnow().date())


def easy_puzzles():
    return [puzzle for puzzle in all_puzzles() if puzzle.grade is Level.EASY]


def played(position, moves):
    for move in moves:
        position = position.play(move)
    return position


async def press(member, page, control, *values):
    data = {"custom_id": control.custom_id, "component_type": 3 if values else 2}
    return await member.press(Pressed(page, data | ({"values": list(values)} if values else {})))


async def test_each_day_has_its_puzzle_and_others_come_by_grade(server):
    for _ in range(2):
        page = await server.ann.slash("jinme puzzle")
        puzzle = attempt_on(page).puzzle
        assert puzzle == todays(server) and "Today's puzzle" in page
        assert page.is_private and page.picture and "Exactly one move wins" in page
        assert page.values(Action.PUZZLE_MOVE) == list(map(str, puzzle.position.legal_moves))
        await server.wait(DAY)
    assert todays(server) != puzzle
    for grade in THREE_LEVELS:
        await server.ann.click(page, f"New {grade} puzzle")
        before, puzzle = puzzle, attempt_on(page).puzzle
        assert puzzle.grade is grade and puzzle != before


@pytest.mark.parametrize("in_dm", [False, True])
async def test_a_member_errs_retries_and_wins_across_a_restart(server, in_dm):
    ann, page = server.ann, await server.ann.slash("jinme puzzle", in_dm=in_dm)
    puzzle = next(p for p in easy_puzzles() if goes_on(p))
    await press(ann, page, Attempt(puzzle).control(Action.PUZZLE))
    cells, picture = page.values(Action.PUZZLE_MOVE), page.picture
    wrong = next(cell for cell in cells if cell != puzzle.solution)
    await ann.pick(page, wrong)
    assert f"{wrong} doesn't win" in page and page.picture == picture

    await ann.pick(page, puzzle.solution)
    assert f"{puzzle.solution} is right" in page and page.picture != picture
    await server.restart()
    while page.menus:
        assert await ann.pick(page, str(winning_moves(attempt_on(page).position)[-1])) is None
    assert "Solved!" in page and f"{puzzle.position.mover.name.title()} wins" in page.alts[0]
    await ann.click(page, "Start again")
    assert page.picture == picture and not server.messages()


def goes_on(puzzle):
    """Whether the solver has more to find after the first move."""
    position = puzzle.position
    move = position.parse(puzzle.solution)
    return played(position, [move, *solving.answer(position, move)]).turn is not None


async def test_the_solution_is_shown_and_can_be_played_in_text_mode(server):
    await server.app.preferences.set_member(server.ann.id, text_mode=True)
    page = await server.ann.slash("jinme puzzle")
    await server.ann.click(page, "New easy puzzle")
    solution = attempt_on(page).puzzle.solution
    await server.ann.click(page, "Show the solution")
    assert f"{solution} wins." in page and f"Suggested move: {solution}" in page.alts[0]
    assert "Playable: " in page
    await server.ann.pick(page, solution)
    assert "is right" in page or "Solved!" in page


async def test_a_lost_puzzle_and_mangled_controls_get_clear_answers(server):
    ann, page = server.ann, await server.ann.slash("jinme puzzle")
    puzzle, garbled = easy_puzzles()[0], "I can't follow that puzzle's moves"
    for action in Action.PUZZLE, Action.PUZZLE_MOVE, Action.PUZZLE_SOLUTION:
        gone = Attempt(replace(puzzle, id="gone")).control(action)
        assert "no longer here" in await press(ann, page, gone)
        for moves in "/z9/", f"/{puzzle.moves[0]}/", "/e/", "//x", "":
            assert garbled in await press(ann, page, Control(action, detail=puzzle.id + moves))
    assert "no other puzzle" in await press(ann, page, Control(Action.PUZZLE_OTHER, detail="?"))
    menu = Attempt(puzzle).control(Action.PUZZLE_MOVE, "0")
    assert "is taken" in await press(ann, page, menu, puzzle.moves[0])
    assert "can't read" in await press(ann, page, menu, "?")


@pytest.mark.parametrize("number", range(3))
def test_the_solution_wins_and_only_its_first_move_gets_an_answer(number):
    puzzle = easy_puzzles()[number]
    position = puzzle.position
    line = solving.solution(position)
    assert str(line[0]) == puzzle.solution and played(position, line).winners == (position.turn,)
    assert [m for m in position.legal_moves if solving.answer(position, m) is not None] == line[:1]


def test_a_control_has_room_for_a_full_board_in_every_puzzle():
    for puzzle in all_puzzles():
        longest = Attempt(puzzle, ("a1",) * (61 - len(puzzle.moves)))
        assert len(longest.control(Action.PUZZLE_SOLUTION, "0").custom_id) <= 100
