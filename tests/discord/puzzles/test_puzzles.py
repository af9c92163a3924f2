"""`/jinme puzzle`, with whichever puzzles are shipped."""

import re
from dataclasses import replace

import discord
import pytest

from bot.ai.jinme import solving
from bot.ai.jinme.puzzles import all_puzzles, puzzle_of_the_day
from bot.ai.levels import THREE_LEVELS, Level
from cogs.puzzles.attempt import Attempt
from cogs.screens.controls import Action, Control
from tests.support.puzzles import attempt_on, err, solve, tap
from tests.support.server import Pressed

DAY = 24 * 60 * 60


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
        assert page.is_private and page.picture
        assert not page.menus and "Exactly one move wins" in page.prompt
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
    picture, colour = page.picture, puzzle.position.mover.name.title()
    cells = page.buttons(Action.PUZZLE_MOVE).values()
    assert list(cells) == list(map(str, puzzle.position.legal_moves))
    wrong = await err(ann, page)
    assert page.prompt.startswith(f"❌ {wrong} ") and f"{colour} wins" not in page.alts[0]
    assert page.picture != picture and "Playable" not in page.alts[0]  # it is played to the end
    await ann.click(page, "Try again")
    assert page.picture == picture

    await tap(ann, page, puzzle.solution)
    assert f"{puzzle.solution} is right" in page.prompt and page.picture != picture
    await server.restart()
    await solve(ann, page)
    assert "not at the first try" in page.prompt and f"{colour} wins" in page.alts[0]
    await ann.click(page, "Start again")
    assert page.picture == picture and not server.messages()


async def test_a_puzzle_opened_afresh_after_its_solution_is_no_first_try(server):
    await server.ann.click(await server.ann.slash("jinme puzzle"), "Show the solution")
    page = await solve(server.ann, await server.ann.slash("jinme puzzle"))
    assert page.prompt == "🎉 Solved!"
    await server.ann.click(page, "Start again")
    assert "not at the first try" in await solve(server.ann, page)


async def test_among_many_cells_the_row_comes_first(server, monkeypatch):
    monkeypatch.setattr("cogs.screens.jinme.cells.ONE_TAP", 1)
    page = await server.ann.slash("jinme puzzle")
    assert len(page.labels[0]) == 1 and "Solved!" in await solve(server.ann, page)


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
    assert f"{solution} wins." in page and re.search(f"^[⚫⚪]{solution} ", page.text, re.M)
    await server.ann.click(page, "Try again")
    assert "Playable: " in page and "not at the first try" in await solve(server.ann, page)


async def test_a_lost_puzzle_and_mangled_controls_get_clear_answers(server):
    ann, page = server.ann, await server.ann.slash("jinme puzzle")
    puzzle, garbled = easy_puzzles()[0], "I can't follow that puzzle's moves"
    for action in Action.PUZZLE, Action.PUZZLE_MOVE, Action.PUZZLE_SOLUTION:
        gone = Attempt(replace(puzzle, id="gone")).control(action)
        assert "no longer here" in await press(ann, page, gone)
        for moves in "/z9/", f"/{puzzle.moves[0]}/", "/e/", "//xx", "":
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
        longest = Attempt(puzzle, ("a1",) * (61 - len(puzzle.moves)), is_retry=True)
        assert len(longest.control(Action.PUZZLE_SOLUTION, "a1").custom_id) <= 100
