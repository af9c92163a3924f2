"""The lessons: that what they say is true, and that a member can go through them."""

import pytest

from bot.ai.levels import Level
from bot.rules.domino import End, penalty
from bot.rules.domino import refusals as domino
from bot.rules.jinme import Colour
from bot.rules.jinme.refusals import Asymmetric
from bot.rules.jinme.symmetry import symmetry_named
from bot.rules.refusals import Refusal
from cogs.lessons.screens import LESSONS, LessonAction, bookmarks
from cogs.screens.controls import Action
from tests.support.server import Pressed


def tried(game, index):
    """The step, then what the rules make of its right answer, and of the wrong ones in order."""
    step, right, wrong = LESSONS[game]().steps[index], [], []
    for answer in step.answers:
        try:
            result = step.position.play(answer.move)
        except Refusal as refusal:
            result = refusal
        (right if answer.right else wrong).append(result)
    [after] = right
    return step, after, wrong


def kinds(results):
    return [type(result) for result in results]


@pytest.mark.parametrize("game", LESSONS)
def test_steps_are_short_and_every_legal_answer_gets_a_remark(game):
    for step in LESSONS[game]().steps:
        assert step.position.turn == 0 and len(step.explanation) < 240 and len(step.task) < 60
        assert all(a.remark for a in step.answers if a.move in step.position.legal_moves)


def test_every_territory_in_the_lesson_is_symmetric():
    for position in (step.position for step in LESSONS["jinme"]().steps):
        assert not position.stones.black & position.stones.white
        assert not any(position.rules.asymmetric(position.groups(colour)) for colour in Colour)


@pytest.mark.parametrize("index", [0, 1])
def test_only_the_right_cell_grows_the_territory_to_four(index):
    step, after, wrong = tried("jinme", index)
    assert (step.position.scores[0], after.scores[0]) == (3, 4)
    assert kinds(wrong) == [Asymmetric, Asymmetric]


def test_the_zigzag_has_only_a_half_turn_and_the_mirror_line_moves():
    step, after, (zigzag, lopsided) = tried("jinme", 1)
    half_turn, mirror = symmetry_named("point", after.board), after.rules.symmetry
    assert half_turn.holds(zigzag.shape) and not half_turn.holds(lopsided.shape)
    assert not set(mirror.flips(step.position.stones.black)) & set(mirror.flips(after.stones.black))


def test_one_stone_joins_two_territories():
    step, after, (above, apart, below) = tried("jinme", 2)
    assert (step.position.standings[0].areas, after.standings[0].areas) == ((3, 2), (6,))
    assert above.shape.bit_count() == below.shape.bit_count() == 6
    assert apart.standings[0].areas == (3, 3)


def test_only_the_block_keeps_white_from_five():
    step, after, wrong = tried("jinme", 3)
    assert max(after.play(move).scores[1] for move in after.legal_moves) < 5
    assert after.last.move.bits in after.groups(Colour.BLACK)  # a lone stone
    replies = [answer.reply for answer in step.answers if not answer.right]
    assert [p.play(reply).scores[1] for p, reply in zip(wrong, replies, strict=True)] == [5, 5]


def test_only_the_right_move_wins():
    step, after, wrong = tried("jinme", 4)
    assert step.position.scores == (2, 3) and len(step.position.legal_moves) == 3
    assert (after.scores, after.winners) == ((5, 3), (0,))
    assert [(p.scores, p.winners, p.verdict.reason) for p in wrong] == [((3, 3), (1,), "next")] * 2


def test_a_single_must_match_in_number():
    _, after, wrong = tried("domino", 0)
    assert End("R", 2) in after.table().ends
    assert kinds(wrong) == [domino.WrongNumber] * 2


def test_a_single_must_differ_in_colour():
    step, _, wrong = tried("domino", 1)
    assert all(answer.move.tile.has(answer.move.end.number) for answer in step.answers)
    assert kinds(wrong) == [domino.SameColour] * 2


def test_a_pair_sheds_two_tiles_and_opens_the_far_half_of_its_base():
    step, after, wrong = tried("domino", 2)
    pair = after.table().plays[-1]
    assert (pair.end.number, pair.link, pair.opens) == (4, 2, (End("Y", 3),))
    assert len(after.hand(0).hand) == len(step.position.hand(0).hand) - 2
    assert kinds(wrong) == [domino.SameColour, domino.BaseMismatch]


def test_only_a_double_laid_crosswise_opens_three_ends():
    _, after, (not_a_double, lengthwise) = tried("domino", 3)
    assert [p.table().ends.count(End("Y", 6)) for p in (after, lengthwise)] == [3, 1]
    assert isinstance(not_a_double, domino.NotASpinner)


def test_losing_a_colour_leaves_the_lowest_penalty():
    step, after, wrong = tried("domino", 4)
    every = sorted(penalty(step.position.play(m).hand(0).hand) for m in step.position.legal_moves)
    assert every[0] == penalty(after.hand(0).hand) == 15 < every[1]
    assert [penalty(position.hand(0).hand) for position in wrong] == [18, 24]


@pytest.mark.parametrize(("game", "in_dm"), [("jinme", False), ("domino", True)])
async def test_a_member_makes_every_mistake_and_still_finishes(server, game, in_dm):
    ann, lesson = server.ann, LESSONS[game]()
    page = await ann.slash("games help", in_dm=in_dm)
    await ann.click(page, lesson.name)
    for number, step in enumerate(lesson.steps, 1):
        assert f"{number}/5" in page and step.explanation in page and step.task in page.prompt
        assert len(page.alts) == 1 and all(page.alts)
        question, labels = page.picture, page.labels
        offered = sorted(zip(step.answers, labels, strict=True), key=lambda pair: pair[0].right)
        for answer, label in offered:
            assert await ann.click(page, label) is None
            assert ("✅" if answer.right else "❌") in page.prompt and answer.remark in page.prompt
            if page.labels == ["Try again"]:
                assert page.picture != question
                await ann.click(page, "Try again")
        assert page.picture != question
        if number == 2:
            await server.restart()
        if number < 5:
            await ann.click(page, "Next")
    others = [LESSONS[other]().name for other in LESSONS if other != game]
    assert page.is_private and page.labels == ["Play the easy computer", *others]


async def last_page(member, game, **where):
    page, at = await member.slash("games help", **where), bookmarks(game)[-1]
    [right] = (number for number, answer in enumerate(at.step.answers) if answer.right)
    data = {"custom_id": at.answer_control(right).custom_id, "component_type": 2}
    await member.press(Pressed(page, data))
    return page


@pytest.mark.parametrize("game", LESSONS)
async def test_the_last_button_starts_a_game_against_the_easy_computer(server, game):
    page = await last_page(server.ann, game)

    await server.ann.click(page, "Play the easy computer")

    match = await server.match()
    assert match.game and match.ruleset.name == game and server.live().picture
    assert list(match.computers.values()) == [Level.EASY] and match.seat_of(server.ann.id) == 0
    assert f"/{server.channel.id})" in page and "Play the easy computer" not in page.labels


async def test_where_no_game_may_start_the_lesson_says_where_and_keeps_its_button(server):
    await server.app.preferences.set_server(server.guild.id, channels=[123])
    page = await last_page(server.ann, "jinme")
    assert "<#123>" in await server.ann.click(page, "Play the easy computer")
    assert "Play the easy computer" in page.labels


async def test_an_illegal_cell_gets_the_real_refusal_and_its_picture(server):
    page = await server.ann.slash("games help")
    await server.ann.click(page, "Jinmetori lesson")
    assert "Playable" not in page.alts[0]
    await server.ann.click(page, "b2")
    assert "With a stone on b2, your territory is not symmetric" in page
    assert list(page.files) == ["refused.png"]


async def test_text_mode_puts_the_positions_in_words(server):
    await server.app.preferences.set_member(server.ann.id, text_mode=True)
    for lesson, words in ("Jinmetori lesson", "c  . X X X ."), ("Domino lesson", "Your hand: "):
        page = await server.ann.slash("games help")
        await server.ann.click(page, lesson)
        assert words in page


async def test_text_mode_does_not_say_which_answer_is_playable(server):
    await server.app.preferences.set_member(server.ann.id, text_mode=True)
    page = await server.ann.slash("games help")
    for at in bookmarks("jinme"):
        data = {"custom_id": at.control.custom_id, "component_type": 2}
        await server.ann.press(Pressed(page, data))
        board = page.text.split("```")[1]
        assert ("Playable" in page or "-" in board) == at.step.marked
        assert ("Playable" in page.alts[0]) == at.step.marked


async def test_a_step_that_does_not_exist_gets_a_clear_answer(server):
    page = await server.ann.slash("games help")
    for action in Action.LESSON, Action.LESSON_MOVE, LessonAction.PLAY:
        for detail in "", "chess 0", "jinme 5", "jinme -1", "domino 0 3", "domino x y":
            data = {"custom_id": f"mf:{action}:0:0:{detail}", "component_type": 2}
            assert "I don't know that step" in await server.ann.press(Pressed(page, data))
