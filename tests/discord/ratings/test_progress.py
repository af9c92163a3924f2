"""The record against each level, the offer of the next, puzzles, and the average loss."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from bot.ai.levels import Level
from bot.matches import rows
from bot.matches.log import Entry
from bot.ratings.results import rate_and_record
from bot.store.schema import migrations
from cogs.screens.controls import Action
from tests.support.endings import beat, forget
from tests.support.puzzles import solve

_PROGRESS_MIGRATION = 10


async def play_alone(server, level="easy", *, wins=True, **options):
    """A Jinmetori game that Ann, or else the computer, resigns at once."""
    options |= {"colour": "black", "board": "hex3", "level": level}
    board = await server.ann.slash("jinme challenge", opponent=server.me, **options)
    await end_latest(server, "resign", seats=[int(wins)])
    return board


async def end_latest(server, what, seats):
    def give_up(change):
        for seat in seats:
            change.log(Entry.INCIDENT, what=what, seat=seat)

    with server.env.time_context():
        await server.app.matches.change((await server.match()).id, give_up)
    await server.wait(60)  # which also keeps within the limit on new games


async def test_the_third_win_in_a_row_at_a_level_offers_the_next(server):
    for level, wins in [("easy", True), ("easy", False), ("easy", True), ("hard", False)]:
        await play_alone(server, level, wins=wins)
    second = await play_alone(server)
    assert "in a row" not in second and not second.buttons(Action.NEXT_LEVEL)
    assert "no next level" in await server.ann.press_unoffered(second, Action.NEXT_LEVEL)

    third = await play_alone(server)
    assert "3 wins in a row against Easy" in third
    from_a_position = replace(await server.match(), continues=1, wins_in_a_row=0)
    assert await rate_and_record(server.app.store, from_a_position) == (from_a_position, [])
    await server.restart()
    assert "Only the players" in await server.bo.click(third, "Next level: Casual")
    await server.ann.click(third, "Next level: Casual")
    assert "already open" in await server.ann.click(third, "Next level: Casual")

    match = await server.match()
    assert match.id == 7 and match.game and match.options["board"] == "hex3"
    assert list(match.computers.values()) == [Level.CASUAL]
    assert (await server.ann.slash("games stats")).text.splitlines()[2:5] == [
        "4 won, 0 drawn, 2 lost",
        "Against Easy: 4 won, 0 drawn, 1 lost",
        "Against Hard: 0 won, 0 drawn, 1 lost",
    ]


@pytest.mark.parametrize(("level", "above"), [("Easy", Level.MEDIUM), ("Master", None)])
async def test_dominoes_have_their_own_levels_and_the_last_has_no_next(server, level, above):
    for _ in range(3):
        lobby = await server.ann.slash("domino start", mode="block")
        await server.ann.click(lobby, "Add computer")
        await server.ann.pick(lobby, f"Computer (Medium) → {level}")
        await server.ann.click(lobby, "Start")
        await end_latest(server, "resign", [1 - (await server.match()).seat_of(server.ann.id)])

    result = server.live()
    assert f"3 wins in a row against {level}" in result
    assert bool(result.buttons(Action.NEXT_LEVEL)) == bool(above)
    if above:
        await server.ann.click(result, "Next level: Medium")
        assert list((await server.match(4)).computers.values()) == [above]


async def test_an_upgrade_finds_the_levels_and_runs_that_play_would_have_stored(server, database):
    for wins in (True, False, True, True):
        await play_alone(server, wins=wins)
    await beat(server, server.ann, server.bo)
    for guests in ([], [server.bo]):
        lobby = await server.ann.slash("domino start", mode="block")
        for _ in range(2):
            await server.ann.click(lobby, "Add computer")
        await server.ann.pick(lobby, "Computer 1 (Medium) → Hard")
        for guest in guests:
            await guest.click(lobby, "Join")
        await server.ann.click(lobby, "Start")
        match = await server.match()
        await end_latest(
            server, "leave", {*range(match.game.seats)} - {match.seat_of(server.ann.id)}
        )
    await forget(server.bo)

    found = "SELECT level, wins_in_a_row FROM results ORDER BY id"
    with closing(sqlite3.connect(database)) as live, closing(sqlite3.connect(":memory:")) as old:
        live.backup(old)
        old.executescript(
            "ALTER TABLE results DROP level; ALTER TABLE results DROP wins_in_a_row;"
            "DROP INDEX results_unmeasured; DROP TABLE puzzle_results;"
            "UPDATE log SET data = 'damaged' WHERE game_id = 1 AND version = 2;"
            + migrations()[_PROGRESS_MIGRATION - 1]
        )
        upgraded, played = old.execute(found).fetchall(), live.execute(found).fetchall()
    easy = [("easy", wins) for wins in (1, 0, 1, 2)]
    assert upgraded == played == [*easy, (None, 0), ("hard", 1), (None, 0)]


async def test_the_average_loss_follows_the_members_seat_and_replays_nothing(server, monkeypatch):
    for number, loss in enumerate([0.09, 0.07, None, 0.05, 0.04, 0.03, 0.02, 0.01], 1):
        colour = ("black", "white")[seat := number % 2]
        await server.ann.slash("jinme challenge", opponent=server.me, colour=colour, level="easy")
        await end_latest(server, "resign", [seat])
        await server.app.store.reviews.save(number, [], [0.5, loss] if seat else [loss, 0.5])
    await play_alone(server)  # which nobody reviews
    await server.restart()
    monkeypatch.delattr(rows, "from_rows")

    stats = await server.ann.slash("games stats")

    assert "Average loss a move: **3.0%** in the last 5 games, 8.0% before" in stats
    assert "Jinmetori: from 9.0% to 1.0%" in stats.alts[0]


async def test_only_a_puzzles_first_try_counts_and_the_dm_has_statistics_of_its_own(server):
    ann = server.ann
    page = await ann.slash("jinme puzzle", in_dm=True)
    await ann.click(page, "Show the solution")
    page = await ann.slash("jinme puzzle")
    await ann.click(page, "New easy puzzle")
    await solve(ann, page)
    await ann.click(page, "Start again")
    await ann.click(page, "Show the solution")

    assert "### Puzzles\nEasy: 1 of 1 solved at the first try" in await ann.slash("games stats")
    assert ": 0 of 1 solved" in await ann.slash("games stats", in_dm=True)
    spying = await server.bo.slash("games stats", player=ann.actor.user, in_dm=True)
    assert "only in a server" in spying
