"""Where a tournament and its games meet: rulings, absences and damage."""

import pytest

from bot.matches.clocks.clock import DAY, HOUR, MINUTE
from bot.store.tournament_rows import Basis, Exit
from tests.support.endings import forget


def shown(server, match_id):
    """The game's own message, and the card that its thread hangs from."""
    thread = server.channel.threads[match_id - 1]
    [card] = [message for message in server.messages() if message.id == thread.id]
    return server.live(match_id, thread), card


@pytest.mark.parametrize("game", ["jinme", "domino"])
async def test_a_ruling_shows_on_the_games_message_and_in_history(server, club, game):
    await club.start(2, game=game)
    await club.rule("1", "second")
    for message in shown(server, 1):
        assert "**bo** wins! An organiser set this result." in message and "stopped" not in message
    assert "no winner" not in shown(server, 1)[0].alts[0]
    assert not (await server.match(1)).rating_changes

    await server.restart()
    history = await server.ann.slash("games history")
    assert "Lost against bo · set by an organiser" in history
    await server.ann.click(history, "Everyone's games")
    assert "bo beat ann · set by an organiser" in history

    await club.rule("1", "neither")
    assert "Both lose. An organiser set this result." in shown(server, 1)[0]
    assert "Both lose: ann, bo" in await server.bo.slash("games history")


async def test_a_correction_replaces_the_result_but_not_the_ratings_or_the_record(server, club):
    await club.start(2)
    await club.move(1)
    await club.move(1)
    await club.end_round()
    played = await server.match(1)
    await server.wait(HOUR)
    await club.rule("1", "second")

    board, card = shown(server, 1)
    assert "**bo** wins!" in board and "**bo** wins!" in card and "resigned" not in board
    assert "White is awarded the game." in board.alts[0] and "as it was played" in board
    corrected = await server.match(1)
    assert (corrected.game, corrected.ended_at) == (played.game, played.ended_at)
    assert corrected.rating_changes == played.rating_changes != {}


async def test_a_removal_and_a_cancellation_show_on_the_games(server, club):
    await club.start()
    await club.olga.slash("tournament remove", player=server.ann)
    await club.olga.click(await club.olga.slash("tournament cancel"), "Confirm")
    assert "**cy** wins! It is a walkover." in shown(server, 1)[0]
    assert "no winner. The tournament was cancelled." in shown(server, 2)[0]
    assert [game[-1] for game in await club.exported("games.csv")][1] == "cancelled"


async def test_a_replay_that_a_correction_voids_says_so(server, club):
    await club.start(2, format="knockout", pace="daily")
    await club.rule("1", "draw")
    await club.rule("1", "first")
    assert "made this replay unnecessary" in shown(server, 2)[0]


async def test_a_loss_on_time_is_not_drawn_as_a_resignation(server, club):
    await club.start(2, pace="fast")
    await server.wait(MINUTE)
    assert "White wins on time." in shown(server, 1)[0].alts[0]


async def keep_moving(club, absentee, days):
    """Each day, everyone else moves in the games that wait for them."""
    for _ in range(days):
        for match_id in await club.games():
            if await club.server.mover(match_id) is not absentee:
                await club.move(match_id)
        await club.server.wait(DAY + MINUTE)


async def test_one_absence_is_one_strike_however_many_daily_games_it_costs(server, club):
    await club.start(6, format="league", pace="daily")
    await keep_moving(club, server.ann, 6)
    tournament = await club.state()
    assert [game.basis for game in tournament.pairings_of(1)][:4] == [Basis.TIME] * 4
    assert 1 in tournament.active and not club.said("twice in a row")


async def test_a_second_absence_withdraws_a_daily_leagues_player(server, club):
    await club.start(3, format="league", pace="daily")
    ann = server.ann
    games = [match_id for match_id, players in (await club.games()).items() if ann in players]
    [other] = set(await club.games()) - set(games)
    await club.resign(server.bo, other)
    [later] = [match_id for match_id in games if await server.mover(match_id) is not ann]
    await server.wait(DAY)
    await club.move(later)
    await server.wait(DAY + HOUR)  # she loses the other game
    await club.move(later)  # and is back
    await club.move(later)
    assert 1 in (await club.state()).active
    await server.wait(2 * DAY)
    assert (await club.state()).entrants[1].exit is Exit.FORFEITS


async def damage(server, kind):
    sql = "UPDATE log SET data = '{}' WHERE game_id = 1 AND kind = ?"
    await server.app.store.database.write([(sql, (kind,))])
    await server.restart()


@pytest.mark.parametrize("entry", ["move", "open"])
async def test_a_damaged_game_goes_to_the_organiser(server, club, logged_errors, entry):
    await club.start(rounds=2)
    await club.move(1)
    await damage(server, entry)
    [request] = club.said("its stored moves are damaged")
    assert request.pinged == {club.olga.id}
    await club.resign(server.di, 2)
    await club.olga.click(await club.olga.click(request, "cy wins"), "Confirm")
    await server.wait(MINUTE)
    assert [*await club.games()] == [3, 4] and not request.labels

    await server.restart()
    assert "Won against ann · set by an organiser" in await server.cy.slash("games history")
    assert "records.zip" in (await server.ann.slash("tournament export")).files
    assert all("does not replay" in str(error) for error in logged_errors)
    logged_errors.clear()


async def test_withdrawing_from_a_damaged_game_gives_a_walkover(server, club, logged_errors):
    await club.start()
    await club.move(1)
    await damage(server, "move")
    await server.ann.click(await server.ann.slash("tournament withdraw"), "Confirm")
    assert club.said("**cy** wins by walkover") and not (await server.match(1)).is_open
    logged_errors.clear()


async def test_forgetting_a_damaged_games_player_stalls_nothing(server, club, logged_errors):
    await club.start(rounds=2)
    await club.move(1)
    await damage(server, "move")
    for member in (server.ann, server.add("stranger")):
        await forget(member)
    await club.end_round()
    await server.wait(MINUTE)

    assert club.said("**cy** wins by walkover against **Former member**")
    assert (await club.state()).round == 2 and not await server.app.store.erasure.unswept()
    assert "An organiser must" not in "".join(message.text for message in server.messages())
    assert all("does not replay" in str(error) for error in logged_errors)
    logged_errors.clear()
