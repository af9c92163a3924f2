"""What a turning point shows, Try again, and Play from here."""

import json

from bot.rules.domino import Play
from bot.rules.records import Record
from bot.text.domino.narration import hand_by_colour
from bot.text.domino.words import Words
from bot.text.language import language_for
from cogs.history.review_screen import ReviewAction
from tests.support.disk import full_disk
from tests.support.endings import forget, hurry, leave, resign
from tests.support.playing import play_hand, tap_any


async def first_turning_point(server, member, game=1):
    """Its page, and its judgement."""
    page = await member.slash("games review", game=str(game))
    await member.click(page, "Turning point 1")
    match = await server.match(game)
    review = await server.app.reviews.of(game, match.game)
    return page, review.turning_points(match.seat_of(member.id))[0]


async def try_move(member, page, move):
    """By the buttons alone: each row, tile, page or special is opened until it is found."""
    ways = [["Try again"]]
    for way in ways:
        if "Try again" not in page.labels:
            await member.click(page, "Show the solution")
            await member.click(page, "Show the move played")
        for label in way:
            await member.click(page, label)
        offered = page.buttons(ReviewAction.TRY_AGAIN)
        if label := offered.get(f"tap {move}"):
            return await member.click(page, label)
        steps = (label for key, label in offered.items() if key.startswith("narrow"))
        ways += [[*way, label] for label in steps if label not in ("Back", *way)]
    raise AssertionError(f"{move} is not offered")


async def test_trying_again_hides_the_answer_and_judges_any_move(server):
    await server.challenge(board="square5")
    await hurry(server)
    ann = server.ann
    page, point = await first_turning_point(server, ann)
    version = (await server.match()).version

    await ann.click(page, "Try again")
    assert f"chose {point.move}. Find a better move." in page.prompt
    assert "Better" not in page.text + page.alts[0] and "%" not in page.text + page.alts[0]

    await server.restart()
    await try_move(ann, page, point.move)
    assert "❌" in page and str(point.best.move) not in page.text
    await try_move(ann, page, point.best.move)
    assert f"✅ {point.best.move} keeps {round(100 * point.chance)}%" in page

    weighed = {candidate.move for candidate in point.analysis.candidates}
    other = next(move for move in point.before.legal_moves if move not in weighed)
    await try_move(ann, page, other)
    judged = await server.app.reviews.judge(point.before, other)
    assert f"{'✅' if judged.makes_up_for(point) else '❌'} {other} " in page
    assert (await server.match()).version == version


async def test_playing_from_here_makes_a_whole_game_that_counts_for_nothing(server):
    await server.challenge(board="square5")
    await hurry(server)
    cy = server.cy
    page, point = await first_turning_point(server, cy)

    twice = await server.at_once(*[(cy, cy.sees(page, "Play from here"))] * 2)

    assert all("game 2 (from game 1)" in answer for answer in twice)
    await server.restart()
    match, board = await server.match(), server.live()
    assert (match.id, match.seat_of(cy.id)) == (2, point.seat)
    assert match.game.position == point.before.position and "Takeback" not in board.labels
    await tap_any(cy, board, lambda labels: labels[0])
    await cy.click(board, "Takeback")
    assert (await server.match()).game.position == point.before.position

    await resign(cy, board)
    [record] = (await cy.slash("games export")).files.values()
    *_, end = Record.from_json(json.loads(record)).replay()
    assert end.position == point.before.position and end.outcome.winners == (1 - point.seat,)
    assert f"move 0 of {point.ply}" in await cy.click(board, "Replay")
    assert "no turning point" in await cy.click(board, "Review")
    assert not (await server.match()).rating_changes
    assert not await server.app.store.results.tallies(cy.id, server.guild.id)


async def test_a_domino_review_shows_what_each_move_leaves_and_only_its_players_tiles(server):
    await server.deal(mode="fence")
    table, ann, words = await hurry(server), server.ann, Words(language_for())
    await server.app.preferences.set_member(ann.id, text_mode=True)
    graph = await ann.click(table, "Review")
    assert "ann's chance of winning" in graph.alts[0] and "**bo**: play −" in graph
    [winner] = (match := await server.match()).game.outcome.winners
    loser = server.members[match.people[match.players[1 - winner]].user_id]
    assert f"**{loser.name}** lost " in (await loser.click(table, "Review")).prompt

    page, point = await first_turning_point(server, ann)

    own, rivals = (point.before.view(seat).own.hand for seat in (point.seat, 1 - point.seat))
    onward = {point.move: "Show the solution", point.best.move: "Show the move played"}
    for move in onward:
        left = point.before.play(move).view(point.seat).own
        assert words.move(move) in page and f"Open ends: {words.ends(left.table.ends)}" in page
        assert not isinstance(move, Play) or f"In hand: {hand_by_colour(left.hand, words)}" in page
        assert hand_by_colour(rivals, words) not in page
        await ann.click(page, onward[move])
    replay = await ann.click(page, "Replay")
    assert hand_by_colour(own, words) in replay and hand_by_colour(rivals, words) in replay
    assert "ann holds" in replay.alts[1] and "bo holds" in replay.alts[1]

    await try_move(ann, page, point.move)
    assert "❌" in page
    await try_move(ann, page, point.best.move)
    assert "✅" in page


async def test_a_domino_match_goes_on_from_a_later_round_with_its_empty_seat(server):
    await server.deal(server.bo, server.cy, mode="block", limit=100)
    await leave(server.cy)
    await hurry(server)
    earlier, di = (await server.match()).game, server.di
    games = Record.of(earlier, ["", "", ""]).replay()
    before = next(g for g in games if len(g.deals) == 2 and not g.position.forced_move)
    replay = await di.slash("games replay", game="1")
    pressed = di.sees(replay, "Forward")
    token = (await server.match()).token
    pressed.data["custom_id"] = f"mf:play-from-here:1.{token}:{len(before.plies)}:"

    await di.press(pressed)
    await server.restart()

    match = await server.match()
    assert match.game.position == before.position and match.game.left == earlier.left
    assert "round 2" in di.hand and "Round 1 is over" not in server.messages()[-1]
    await play_hand(di, di.hand)
    assert (await server.match()).game.plies[len(before.plies)].seat == match.seat_of(di.id)


async def test_playing_from_here_waits_for_the_disk_and_outlives_a_forgotten_rival(
    server, logged_errors
):
    await server.challenge(board="hex3")
    await hurry(server)
    page, point = await first_turning_point(server, server.ann)
    await forget(server.bo)
    with full_disk():
        assert "nothing has changed" in await server.ann.click(page, "Play from here")
    logged_errors.clear()

    assert "game 2 (from game 1)" in await server.ann.click(page, "Play from here")
    assert (await server.match()).game.position == point.before.position


async def test_playing_from_here_keeps_to_the_limit_of_open_games(server, monkeypatch):
    monkeypatch.setenv("MIRRORFENCE_GAMES_PER_MEMBER", "1")
    await server.restart()
    await server.challenge(board="hex3")
    await hurry(server)
    page, _ = await first_turning_point(server, server.ann)
    board = await server.challenge()
    assert "limit of 1 open game" in await server.ann.click(page, "Play from here")

    await resign(server.bo, board)
    for _ in range(2):  # the second tap opens no other game, so it meets no limit
        assert "game 3 (from game 1)" in await server.ann.click(page, "Play from here")
