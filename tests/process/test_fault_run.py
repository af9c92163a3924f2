"""A short version of `python -m benchmarks.faults`, and proof that its audit finds faults."""

import re
import sqlite3
from contextlib import closing

from benchmarks.faults import FaultRun, tracebacks
from tests.support.loopback.club import Club
from tests.support.loopback.secrecy import tiles_in


async def test_games_end_whole_under_errors_double_clicks_and_kills(discord, bot, party, random):
    parties = [party("jinme", board="hex3") for _ in range(4)]
    parties += [party("domino", 3, mode="block"), party("domino", 2, mode="block", limit=20)]
    parties += [party("jinme", board="hex3", by_dm=True)]
    parties += [Club(discord, random, 2, game="jinme", board="hex3", format="league")]
    run = FaultRun(discord, bot, random)

    assert await run.play(parties, kills=2, turns=60, on_pages=[parties[3], parties[5]]) == []
    assert run.counts["moves confirmed on a page"]
    assert run.counts["faults"] and run.counts["simultaneous clicks"]
    assert run.counts["spells of global 429s"] and run.counts["clock jumps"]

    lost, stale, unasked = (game.game for game in parties[:3])
    with closing(sqlite3.connect(bot.database)) as database, database:
        database.execute("DELETE FROM log WHERE game_id = ? AND version > 8", (lost,))
        database.execute("UPDATE pairings SET result = 'neither'")
    parties[1].live.content = run.audit.shown[stale][-2].content
    for click in discord.api.interactions.values():
        if click.channel is parties[2].channel:
            click.clicked = None
    dealt = parties[4].game
    hand = next(message for message in run.audit.shown[dealt] if tiles_in(message))
    hand.channel = next(member.dm for member in parties[4].members if member is not hand.reader)
    run.pages.confirmed[paged := parties[3].game].add((0, "z9", 4))
    member, state = run.pages.states[paged][-1]
    run.pages.states[paged].append((member, state | {"version": state["version"] - 1}))
    problems = "\n".join((*run.audit.problems(), *run.pages.problems()))
    assert f"game {paged}: z9 was confirmed" in problems and "a page went back" in problems
    assert re.search(rf"game {lost}: v\d+ was shown, and is not in the log", problems)
    assert f"game {stale}: at v" in problems
    assert f"game {unasked}: v5 has no click of its own" in problems
    assert f"game {dealt}: {hand.reader.name} got another's hand" in problems
    assert "a result is not its game's" in problems


def test_every_traceback_is_a_problem_but_that_of_a_worker_orphaned_as_it_starts():
    def raised_by(line):
        return f"Traceback (most recent call last):\n  File x\n    {line}\n    ^^^\nEOFError: none"

    orphan, bug = raised_by("reduction.pickle.load(from_parent)"), raised_by("game.load()")
    assert tracebacks(f"INFO started\n{orphan}\n{bug}\nINFO stopping\n") == [bug]
