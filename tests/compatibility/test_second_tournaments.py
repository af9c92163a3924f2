"""The second release's tournaments keep their results, and go on from its controls."""

import csv

import pytest

from bot.matches.clocks.clock import MINUTE
from tests.compatibility.release import SECOND, names

TOURNAMENTS = SECOND.state["tournaments"]


@pytest.fixture
def release():
    return SECOND


async def state(old, name):
    return await old.server.app.tournaments.get(TOURNAMENTS[name]["id"])


async def exported(old, name, file):
    answer = await old.server.ann.slash(
        "tournament export", tournament=str(TOURNAMENTS[name]["id"])
    )
    return list(csv.DictReader(answer.files[file].decode("utf-8-sig").splitlines()))


async def test_results_and_rulings_are_as_they_were(old):
    for name in ("winter cup", "spring cup"):
        for file in ("standings.csv", "games.csv"):
            released = csv.DictReader(TOURNAMENTS[name][file])
            for row, was in zip(await exported(old, name, file), released, strict=True):
                assert {column: row[column] for column in was} == was, (name, file)
    assert (await state(old, "winter cup")).phase == "finished"


async def test_a_swiss_is_played_to_the_end(old):
    await old.press(old.members["ed"], "ruling wanted", "mf:tournament-rule:0:16:17-f4b650:3:first")
    assert not old.message("ruling wanted").labels
    await old.press(old.server.bo, "round 2", "mf:tap:9.6d5802:6:a2")
    await old.play_to_the_end("round 2")
    await old.server.wait(MINUTE)

    last_round = (await state(old, "spring cup")).pending
    assert [pairing.round for pairing in last_round] == [3, 3]
    for pairing in last_round:
        match = await old.server.match(pairing.match_id)
        resign = f"mf:give-up:{match.id}.{match.token}:{match.version}:"
        loser = old.members[max(names(match))]  # Di to Ann, and Cy to Bo
        await old.send(loser, old.message("spring cup"), resign)

    assert (await state(old, "spring cup")).phase == "finished"
    standings = await exported(old, "spring cup", "standings.csv")
    points = [(row["name"], row["points"]) for row in standings]
    assert points == [("ann", "3"), ("bo", "1.5"), ("cy", "1"), ("di", "0.5")]


async def test_a_player_withdraws_and_an_organiser_cancels(old):
    di = old.server.di
    await old.press(di, "withdraw", "mf:tournament-withdraw:0:0:17-f4b650:0:")
    assert (await state(old, "spring cup")).entrant_for(di.id).exit == "withdrew"

    await old.press(old.members["ed"], "cancel", "mf:tournament-cancel:0:0:17-f4b650:0:")
    assert (await state(old, "spring cup")).phase == "cancelled"


async def test_a_card_takes_entries_and_starts_its_tournament(old):
    ann, bo, cy = old.server.ann, old.server.bo, old.server.cy
    await old.press(cy, "summer cup", "mf:tournament-join:0:0:19-d3df19:0:")
    await old.press(bo, "summer cup", "mf:tournament-leave:0:0:19-d3df19:0:")
    await old.press(old.members["ed"], "summer cup", "mf:tournament-start:0:0:19-d3df19:0:")
    await old.server.wait(MINUTE)

    [pairing] = (await state(old, "summer cup")).pending
    match = await old.server.match(pairing.match_id)
    assert match.ruleset.name == "domino"
    assert {match.people[number].user_id for number in match.players} == {ann.id, cy.id}
