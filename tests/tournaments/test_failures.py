"""Crashes, downtime, and a Discord that refuses."""

from itertools import count

import pytest

from bot.matches.clocks.clock import DAY, MINUTE
from bot.store.errors import StorageError
from bot.tournaments import rows
from tests.support.disk import full_disk


async def crash(server, down_for=0):
    server.app.tournaments.stop()
    server.app.tournaments.tasks.closed = True
    await server.restart(crash=True, down_for=down_for)


async def test_results_that_a_crash_kept_from_the_tournament_are_found(server, club):
    await club.start()
    server.app.matches.listeners.remove(server.app.tournaments.match_changed)
    await club.end_round()
    await crash(server)
    await server.wait(MINUTE)
    assert [*await club.games()] == [3, 4] and "Round 2 of 3" in club.live()


async def test_a_crash_while_a_rounds_games_start_repeats_none(server, club, logged_errors):
    start = server.app.admission.start_arranged

    async def only_the_first(*arguments):
        if await server.app.store.games.last_id():
            raise StorageError("the power is cut")
        return await start(*arguments)

    server.app.admission.start_arranged = only_the_first
    await club.start(6)
    logged_errors.clear()
    await crash(server)
    await server.wait(MINUTE)
    assert [*await club.games()] == [1, 2, 3] and len(server.channel.threads) == 3


async def test_a_failed_step_is_tried_again(server, club, logged_errors, monkeypatch):
    card = await club.create()
    with monkeypatch.context() as broken:
        broken.setattr(server.app.admission, "start_arranged", None)
        await club.olga.click(card, "Start")
        await server.wait(MINUTE)
    logged_errors.clear()
    await server.wait(10 + MINUTE)
    assert [*await club.games()] == [1, 2]


async def test_downtime_skips_no_round(server, club):
    await club.create(starts="1h", pace="fast")
    await server.restart(down_for=3 * DAY)
    await server.wait(MINUTE)
    assert [*await club.games()] == [1, 2]
    await club.end_round()
    await server.restart(down_for=3 * DAY)
    await server.wait(MINUTE)
    assert [*await club.games()] == [3, 4] and "Round 2 of 3" in club.live()


async def test_a_podium_that_was_sent_before_a_crash_is_not_sent_again(server, club, monkeypatch):
    async def too_late(*arguments):
        raise StorageError("the power is cut")

    await club.start(2)
    with monkeypatch.context() as dying:
        dying.setattr(server.app.tournaments, "announced", too_late)
        await club.end_round()
    assert len(club.said("wins the tournament")) == 1
    assert await server.app.tournaments.store.announcements(club.id)
    await crash(server, down_for=DAY)
    assert len(club.said("wins the tournament")) == 1
    assert not await server.app.tournaments.store.announcements(club.id)


async def test_a_deleted_live_message_is_posted_again(server, club):
    await club.start()
    await server.add("mod", manage_messages=True).actor.delete(server.ann._handle(club.live()))
    assert "Round 1 of 3" in club.live()


async def test_a_buried_live_message_comes_down_with_the_next_result(server, club):
    await club.start()
    for _ in range(6):
        await server.ann.actor.send(server.channel, "chat")
    await club.resign(server.ann, 1)
    assert server.messages()[-1].id == club.live().id


@pytest.mark.parametrize("method", ["POST", "PATCH"])
async def test_an_outage_only_delays_the_podium(server, club, method):
    await club.start(2)
    server.fail(method, f"/channels/{server.channel.id}/messages*", 503)
    await club.end_round()
    server.mend()
    await server.wait(MINUTE)
    assert len(club.said("wins the tournament")) == 1 and "Final standings" in club.live()


async def test_without_attach_files_the_standings_are_in_words(server, club):
    await club.start()
    server.fail("PATCH", f"*/messages/{club.live().id}", 403, 50013, times=1)
    await club.resign(server.ann, 1)
    assert "Place 1: cy, 1 point." in club.live() and not club.live().picture


async def test_a_lost_channel_is_told_to_the_organiser_who_can_move_it(server, club):
    await club.start()
    server.fail("*", f"/channels/{server.channel.id}/*", 403, 50001)
    await club.end_round()
    [plea] = club.olga.dms
    assert "`/tournament standings` in another channel" in plea

    other = server.guild.create_text_channel("other")
    await server.bo.slash("tournament standings", channel=other)
    assert not server.messages(other)
    await club.olga.slash("tournament standings", channel=other)
    await server.wait(MINUTE)
    assert "Round 2 of 3" in club.live(other) and len(other.threads) == 2


async def test_a_channel_that_lets_the_bot_back_catches_up(server, club):
    await club.start(2)
    await server.permit(send_messages=False)
    await club.rule("1", "first")
    assert not club.said("wins the tournament")
    await server.permit(send_messages=True)
    assert len(club.said("wins the tournament")) == 1


async def test_a_card_that_was_deleted_while_the_bot_was_down_comes_back(server, club):
    card = await club.create()
    del server.env.backend.messages[server.channel.id][card.id]
    await server.restart()
    assert "4 players" in club.live()


async def test_a_control_never_acts_on_another_tournament_of_its_number(server, club):
    old = server.bo.sees(await club.create(0), "Join")
    await server.app.tournaments.forget_server(server.guild.id)
    await server.app.store.database.write([("DELETE FROM sqlite_sequence", ())])  # as a backup does
    card = await club.create(0)
    assert "don't know" in await server.bo.press(old) and "Nobody has joined" in card


@pytest.mark.parametrize("may_read_history", [True, False])
async def test_a_join_during_a_retry_leaves_one_card(server, club, may_read_history, monkeypatch):
    async def too_late(*arguments):
        raise StorageError("the disk is full")

    await server.permit(read_message_history=may_read_history)
    with monkeypatch.context() as failing:
        failing.setattr(type(server.app.tournaments.store), "save_message", too_late)
        card = await club.create(0)
    await server.ann.click(card, "Join")
    await server.wait(MINUTE)
    await server.bo.click(card, "Join")
    assert club.live().id == card.id and "2 players" in card


async def test_a_thread_that_was_locked_and_archived_is_heard_to_reopen(server, club):
    thread = await server.thread()
    await club.create(2, channel=thread)
    server.fail("*", f"/channels/{thread.id}/messages*", 403, 160005)
    await club.olga.slash("tournament remove", channel=thread, player=server.bo)
    server.env.backend.get_channel(thread.id).thread_metadata.archived = True
    server.lock(thread, True)
    await server.wait(1)
    assert not server.env.bot.get_channel(thread.id)

    server.mend()
    server.lock(thread, False)
    await server.wait(1)
    assert "1 player" in club.live(thread) and "removed **bo**" in server.messages(thread)[-1]


async def test_a_move_to_another_channel_that_failed_can_be_repeated(server, club, logged_errors):
    await club.start(pace="daily")
    server.fail("*", f"/channels/{server.channel.id}/*", 403, 50001)
    await club.end_round()
    other = server.guild.create_text_channel("other")
    with full_disk():
        await club.olga.slash("tournament standings", channel=other)
    logged_errors.clear()
    await club.olga.slash("tournament standings", channel=other)
    assert club.live(other)


async def test_whichever_write_fails_memory_and_disk_agree_and_it_ends_well(
    server, club, logged_errors
):
    """Each run fails one write later than the last, until a run has no write left to fail."""
    tournaments = server.app.tournaments

    async def until(is_done, act):
        """A member who is refused tries again."""
        for _ in range(3):
            if not is_done(await club.state()):
                await act()
                await server.wait(15)
            stored = rows.from_rows(*await tournaments.store.load(club.id))
            assert await club.state() == stored
        assert is_done(await club.state())

    async def rule():
        await club.rule(str((await club.state()).pairings[0].match_id), "second")

    for after in count():
        server.channel = server.guild.create_text_channel(f"run-{after}")
        await server.env.settle()
        await club.create(1, format="knockout")
        with full_disk(after=after, times=1) as failed:
            await until(lambda t: len(t.active) == 2, lambda: server.bo.click(club.live(), "Join"))
            await until(lambda t: t.seeded, lambda: club.olga.click(club.live(), "Start"))
            await until(lambda t: t.pending and not t.unstarted, lambda: server.wait(MINUTE))
            await until(lambda t: not t.is_open, rule)
            await server.wait(30)
        logged_errors.clear()
        [pairing] = (await club.state()).pairings
        assert not (await server.match(pairing.match_id)).is_open and "Final" in club.live(), after
        assert len(club.said("set a result")) == len(club.said("**bo** wins the tour")) == 1, after
        if not failed:
            break
    assert after > 10
