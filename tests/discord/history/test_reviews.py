"""Reviews of finished games."""

import re
from unittest.mock import Mock

import pytest

from bot.learning import reviews
from bot.runtime.searches import Urgency
from tests.support.disk import full_disk
from tests.support.endings import another_server, beat, begin, leave
from tests.support.playing import play_out


@pytest.fixture
def searched(monkeypatch):
    """The urgency of each analysis."""
    urgencies, analyse = [], reviews.Reviews.analyse

    def noting(self, game, depth, include, member, urgency):
        urgencies.append(urgency)
        return analyse(self, game, depth, include, member, urgency)

    monkeypatch.setattr(reviews.Reviews, "analyse", noting)
    return urgencies


def progress_edits(server):
    edits = (request.json or {} for request in server.requests("PATCH"))
    return [edit["content"] for edit in edits if "Reviewing" in (edit.get("content") or "")]


async def test_a_review_draws_the_chances_and_each_better_move(server, random, searched):
    await server.challenge(board="square5")
    board, cy = await play_out(server, random), server.cy
    moves = [str(ply.move) for ply in (await server.match()).game.plies]

    review = await cy.click(board, "Review")

    assert searched == [Urgency.BACKGROUND] * len(moves)
    assert 2 <= len(progress_edits(server)) <= 5 < len(moves)
    assert review.is_private and "Black's chance of winning" in review.alts[0]
    graph, text, [in_the_graph] = review.picture, review.text, review.alts
    points = re.findall(r"Move (\d+)\n.* chose (\w+), .* (\d+)% to (\d+)%.*\|\|\*\*(\w+)", text)
    assert 1 <= len(points) <= 3  # random play has its blunders
    for number, (move, played, before, after, better) in enumerate(points, 1):
        assert moves[int(move) - 1] == played != better and int(before) > int(after)
        shown = (int(n) if int(move) % 2 else 100 - int(n) for n in (before, after))
        assert "move {}: from {}% to {}%".format(move, *shown) in in_the_graph
        await cy.click(review, f"Turning point {number}")
        assert f"Played · {after}%: {played}" in review.alts[0]
        assert f"||**{better}**||" in review.prompt
        await cy.click(review, "Show the solution")
        assert f"Better · {before}%: {better}" in review.alts[0] and "||" not in review
        assert f"Move {move}\n" in review.prompt
        assert f"exploring from move {int(move) - 1}" in await cy.click(review, "Explore")
        assert f"move {int(move) - 1} of" in await cy.click(review, "Replay")

    await server.restart()
    searched.clear()
    await cy.click(review, "Graph")
    again = await cy.slash("games review", game="1")
    assert (again.text, again.picture) == (review.text, review.picture) == (text, graph)
    for player in server.ann, server.bo:
        own = await player.slash("games review")
        assert re.search(r"\*\*(\w+)\*\* chose", own.text)[1] == player.name
    assert not searched


async def test_two_who_ask_at_once_share_one_analysis(server, searched):
    board = await beat(server, server.ann, server.bo, "a1", "e3", "c3")

    first, second = await server.at_once(
        *((member, member.sees(board, "Review")) for member in (server.cy, server.di))
    )

    assert len(searched) == 3 and first.id != second.id
    assert first.picture and (first.text, first.picture) == (second.text, second.picture)


async def test_an_analysis_is_kept_though_its_message_is_gone(server, searched):
    board = await beat(server, server.ann, server.bo, "a1")
    server.fail("PATCH", "/webhooks/*", 404, 10008)
    await server.ann.click(board, "Review")
    server.mend()

    assert (await server.ann.click(board, "Review")).picture and len(searched) == 1


async def test_a_review_is_shown_though_it_cannot_be_stored_and_is_replayed_once(
    server, searched, monkeypatch, logged_errors
):
    board = await beat(server, server.ann, server.bo, "a1")
    monkeypatch.setattr(reviews, "at_each_ply", replays := Mock(wraps=reviews.at_each_ply))
    with full_disk():
        assert (await server.ann.click(board, "Review")).picture

    assert (await server.bo.click(board, "Review")).picture
    assert len(searched) == replays.call_count == 1
    assert "could not be stored" in logged_errors.pop().getMessage()


async def test_a_review_that_a_release_stored_is_made_again(server, searched):
    board = await beat(server, server.ann, server.bo, "a1")
    store = server.app.store.reviews
    old = '[[0.5, "e5", false], [0.0, "e5", false]]'
    await store.database.write([("INSERT INTO reviews VALUES (1, ?)", (old,))])
    assert await store.average_losses([1]) == {}

    for _ in range(2):
        assert "to 0%" not in (await server.ann.click(board, "Review")).alts[0]

    [(own, rivals)] = (await store.average_losses([1, 2])).values()
    assert len(searched) == 1 and 0 <= own < 0.1 and rivals is None


@pytest.mark.parametrize("twist", ["move", "red", "twin"])
async def test_a_variant_is_reviewed_too(server, random, twist):
    await server.challenge(board="triangle5", twist=twist, swap=True)
    review = await server.ann.click(await play_out(server, random), "Review")

    for label in [label for label in review.labels if label.startswith("Turning")]:
        await server.ann.click(review, label)
    assert review.picture


async def test_what_cannot_be_reviewed_is_refused_with_its_cause(server, searched):
    ann, bo = server.ann, server.bo
    assert "no such game" in await ann.slash("games review")
    await server.deal()
    await leave(bo)
    assert "no moves" in await ann.slash("games review")

    assert "Review" not in server.live().labels + (await beat(server, ann, bo)).labels
    await begin(server, ann, bo, "a1")
    assert "isn't over yet" in await ann.slash("games review", game="3")
    channel, stranger, *_ = await another_server(server)
    assert "don't know that game" in await stranger.slash("games review", game="2", channel=channel)
    assert not searched
