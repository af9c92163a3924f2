"""`/games stats`."""

import re

import pytest

from bot.ratings.results import verdict
from bot.store.database import Database
from tests.support.endings import another_server, beat, begin, forget, leave, resign, stop
from tests.support.rounds import move_once_each

pytestmark = pytest.mark.usefixtures("small_boards_are_rated")


async def test_stats_give_results_rivals_the_largest_territory_and_a_graph(server):
    ann, bo, cy = server.ann, server.bo, server.cy
    assert "no results" in await ann.slash("games stats")
    await beat(server, ann, bo, "a1", "e3")
    await beat(server, ann, bo, "a1", "e3", "a2", "e2", "a3")
    await beat(server, cy, ann, twist="joker")
    await begin(server, ann, cy, "a1")
    await stop(server)
    await server.deal(bo, cy)
    await move_once_each(server)
    await leave(ann)
    await leave(bo)

    stats = await ann.slash("games stats")

    jinme, domino, rivals = (part.splitlines()[1:] for part in stats.text.split("### ")[1:])
    assert jinme == [
        "2 won, 0 drawn, 1 lost",
        "Rating **1640?** after 2 rated games, rank 1",
        "Largest territory: 3, in game 2",
    ]
    assert domino == ["0 won, 0 drawn, 1 lost", "Rating **1457?** after 1 rated game, rank 2"]
    assert rivals[:2] == [
        "Against bo: 2 won, 1 drawn, 0 lost",
        "Against cy: 0 won, 0 drawn, 2 lost",
    ]
    assert stats.is_private and stats.picture
    assert "Jinmetori: from 1500 to 1640" in stats.alts[0] and "to 1457" in stats.alts[0]

    seen_by_cy = await cy.slash("games stats", player=ann)
    assert seen_by_cy.text.index("Against cy") < seen_by_cy.text.index("Against bo")
    assert "Largest territory: 2, in game 2" in await ann.slash("games stats", player=bo)


def test_only_a_tie_among_everyone_is_a_draw():
    assert [verdict((0, 0, 2), seat) for seat in range(3)] == ["won", "won", "lost"]
    assert verdict((0, 0), 1) == "drawn"


async def test_a_territory_follows_its_player_through_a_swap(server):
    board = await begin(server, server.ann, server.bo, "a1", swap=True)
    await server.bo.click(board, "Swap colours")
    await resign(server.ann, board)

    assert "Largest territory: 1" in await server.bo.slash("games stats")
    assert "Largest territory" not in await server.ann.slash("games stats")


async def test_games_against_the_computer_count_without_a_rating(server):
    await server.ann.slash("jinme challenge", opponent=server.me, colour="black")
    await resign(server.ann, server.live())

    stats = await server.ann.slash("games stats")

    assert "0 won, 0 drawn, 1 lost" in stats
    assert "Rating" not in stats and "Head to head" not in stats and not stats.files
    assert "Choose a member" in await server.ann.slash("games stats", player=server.me)


async def test_puzzle_streaks_show_even_with_no_game_played(server):
    puzzle = "INSERT INTO daily_puzzles VALUES (?, 1, '2026-01-01', '', 0, 0, 'lost', 1, 0, NULL)"
    solved = "INSERT INTO puzzle_tries VALUES (NULL, ?, 1, ?, 1)"
    guild_id = server.guild.id
    await server.app.store.database.write(
        [(puzzle, [guild_id]), (solved, [guild_id, server.ann.id])]
    )

    assert "streak" in (await server.bo.slash("games stats", player=server.ann)).text.lower()
    assert "no results" in await server.bo.slash("games stats")


async def test_stats_are_for_one_server_and_defuse_names(server):
    loud = server.add("loud", display_name="@everyone **")
    await beat(server, server.ann, loud)
    channel, _, ann, _ = await another_server(server)

    assert "no results" in await ann.slash("games stats", channel=channel)
    for player in (server.ann, loud):
        assert "@\u200beveryone \\*\\*" in await server.bo.slash("games stats", player=player)


async def test_forgetting_erases_a_members_statistics_and_keeps_the_others_totals(server):
    await beat(server, server.ann, server.bo, "a1", "e3")
    await beat(server, server.cy, server.bo, "a1", "e3")

    await forget(server.ann)

    assert "no results" in await server.bo.slash("games stats", player=server.ann)
    stats = await server.bo.slash("games stats")
    assert "0 won, 0 drawn, 2 lost" in stats and "Against cy" in stats and "ann" not in stats
    assert "from 1500 to" in stats.alts[0] and "after 2 rated games, rank 2" in stats


async def test_a_move_never_touches_results_and_no_query_scans_a_table(server, monkeypatch):
    board = await begin(server, server.ann, server.bo)
    seen, read, write = [], Database.read, Database.write

    def reading(database, sql, *parameters):
        seen.append((sql, parameters))
        return read(database, sql, *parameters)

    def writing(database, statements):
        seen.extend(statements := list(statements))
        return write(database, statements)

    monkeypatch.setattr(Database, "read", reading)
    monkeypatch.setattr(Database, "write", writing)

    def about_results():
        return [s for s in seen if "ratings" in s[0] or "results" in s[0] or "finished" in s[0]]

    await server.ann.tap(board, "a1")
    await server.bo.tap(board, "e3")
    assert seen and not about_results()

    await resign(server.bo, board)
    for command in ("stats", "leaderboard", "history"):
        await server.ann.slash(f"games {command}")
    await forget(server.ann)
    await server.bo.slash("games replay")

    assert len({sql for sql, _ in about_results()}) > 10
    for sql, parameters in about_results():
        plan = await read(server.app.store.database, f"EXPLAIN QUERY PLAN {sql}", *parameters)
        assert not [step for *_, step in plan if re.match(r"SCAN \w", step)], sql
