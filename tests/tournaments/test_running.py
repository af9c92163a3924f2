"""Tournaments from the card to the podium, through the real client."""

import io
import json
from zipfile import ZipFile

import pytest

from bot.matches.clocks.clock import DAY, HOUR, MINUTE
from bot.matches.decisions import turns
from bot.rules.game import Happening
from bot.rules.records import Record
from bot.store.tournament_rows import Basis, Phase
from tests.support.playing import play_out


@pytest.mark.parametrize(
    ("format", "game", "games", "ranks"),
    [
        ("swiss", "jinme", 6, "1234"),
        ("league", "domino", 6, "1234"),
        ("knockout", "jinme", 3, "1233"),
    ],
)
async def test_one_command_runs_it_to_the_podium(server, club, format, game, games, ranks):
    await club.start(format=format, game=game)
    await club.play_out()

    [podium] = club.said("**ann** wins the tournament!")
    assert podium.pinged == {server.ann.id} and podium.alts[0].startswith("The podium.")
    assert "Final standings" in club.live() and club.live().picture
    standings = await club.exported("standings.csv")
    assert [row[:2] for row in standings] == [*zip(ranks, ("ann", "bo", "cy", "di"), strict=True)]
    assert len(await club.exported("games.csv")) == games


async def test_games_start_seated_in_threads_with_a_ping_and_a_link(server, club):
    await club.start()
    games = await club.games()
    assert len(server.channel.threads) == len(games) == 2
    for thread, (match_id, players) in zip(server.channel.threads, games.items(), strict=True):
        assert (await server.mover(match_id)) is players[0]
        assert set().union(*(m.pinged for m in server.messages(thread))) == {p.id for p in players}
        assert f"/{thread.id})" in club.live()
        assert f"game {match_id}" in await players[1].slash("games list")


async def test_without_threads_the_links_follow_the_boards(server, club):
    await server.permit(create_public_threads=False)
    await club.start()
    assert all(f"/{server.live(match_id).id})" in club.live() for match_id in await club.games())


async def test_a_game_played_out_counts_and_its_record_is_exported(server, club, random):
    await club.start(2, board="hex3", ties="white")
    await play_out(server, random, channel=server.channel.threads[0])
    [winner] = (await server.match()).game.outcome.winners
    assert club.said(f"**{('ann', 'bo')[winner]}** wins the tournament!")

    archive = ZipFile(io.BytesIO((await server.bo.slash("tournament export")).files["records.zip"]))
    record = Record.from_json(json.loads(archive.read("jinme-1.json")))
    assert record.players == ("ann", "bo") and record.options["board"] == "hex3"
    assert [*record.replay()][-1].outcome.winners == (winner,)


@pytest.mark.parametrize("game", ["jinme", "domino"])
async def test_an_exported_record_is_the_one_that_a_replay_would_give(server, club, random, game):
    await club.start(game=game, **({"twist": "joker"} if game == "jinme" else {}))
    for _ in range(12):
        match = await server.match(1)
        move, mover = random.choice(match.game.legal_moves), await server.mover(1)
        with server.env.time_context():
            await server.app.matches.change(1, turns.move, mover.id, str(move), False)
    await club.end_round()
    await server.app.store.database.write(
        [("UPDATE log SET data = '{' WHERE game_id = 2 AND kind = 'incident'", ())]
    )
    archive = ZipFile(io.BytesIO((await server.bo.slash("tournament export")).files["records.zip"]))
    replayed = Record.of((await server.match(1)).game, ["ann", "cy"]).to_json()
    assert archive.namelist() == [f"{game}-1.json"]  # the damaged one is left out
    assert json.loads(archive.read(f"{game}-1.json")) == json.loads(json.dumps(replayed))


async def test_records_that_are_too_large_are_left_out(server, club, monkeypatch):
    monkeypatch.setattr("bot.tournaments.export.LARGEST_ARCHIVE", 100)
    await club.start(2, pace="daily")
    await club.end_round()
    answer = await server.ann.slash("tournament export")
    assert "too large" in answer and [*answer.files] == ["standings.csv", "games.csv"]


async def test_a_running_domino_game_is_in_no_export(server, club):
    await club.start(game="domino")
    assert [*(await server.ann.slash("tournament export")).files] == ["standings.csv", "games.csv"]


async def test_it_starts_at_the_set_time_after_a_ping(server, club):
    await club.create(3, starts="2h")
    await server.wait(2 * HOUR - 6 * MINUTE)
    assert not club.said("Be ready")
    await server.wait(MINUTE)
    [call] = club.said("Be ready")
    assert call.pinged == {player.id for player in club.players[:3]} and not await club.games()
    await server.wait(5 * MINUTE)
    assert len(await club.games()) == 1 and "**cy** · bye" in club.live()


async def test_too_few_at_the_set_time_cancel_it(server, club):
    card = await club.create(1, starts="10m")
    assert "at least two" in await club.olga.click(card, "Start")
    await server.wait(10 * MINUTE)
    assert club.said("fewer than two players") and not card.labels


async def test_the_card_lists_who_has_joined(server, club):
    card = await club.create(2, twist="joker", pace="fast")
    assert "2 players: **ann**, **bo**" in card and "Joker" in card and "1 minute" in card
    assert "already" in await server.ann.click(card, "Join")
    await server.ann.click(card, "Leave")
    assert "1 player: **bo**" in card and card.labels == ["Join", "Leave", "Start", "Cancel"]


async def test_a_latecomer_plays_from_the_next_round(server, club):
    await club.start(3, rounds=3)
    assert "next round" in await server.di.click(club.live(), "Join")
    await club.end_round()
    await server.wait(MINUTE)
    assert len(await club.games()) == 2 and "Join" not in club.live().labels


@pytest.mark.parametrize("game", ["jinme", "domino"])
async def test_no_shows_lose_and_are_withdrawn_and_it_still_ends(server, club, game):
    await club.start(6, game=game, format="league", pace="fast")
    for _ in range(10):
        await server.wait(MINUTE + 1)
    tournament = await club.state()
    assert tournament.phase is Phase.FINISHED and len(tournament.pairings) == 15
    assert {pairing.basis for pairing in tournament.pairings} <= {Basis.TIME, Basis.WITHDRAWAL}
    assert len(club.said("twice in a row, and is withdrawn")) == 6 - len(tournament.active)


async def test_a_daily_league_runs_its_rounds_at_once(server, club):
    await club.start(format="league", pace="daily")
    assert len(await club.games()) == 6 and "Rounds 1, 2, 3 of 3" in club.live()
    await server.wait(2 * DAY + 1)
    assert (await club.state()).phase is Phase.FINISHED


async def test_withdrawing_asks_first_and_resigns_the_game(server, club):
    await club.start()
    question = await server.ann.slash("tournament withdraw")
    assert len(await club.games()) == 2
    await server.ann.click(question, "Confirm")
    assert (await server.match(1)).game.outcome.cause.what is Happening.RESIGN
    assert ("1", "ann", "cy", "0", "1", "1", "forfeit by withdrawal") in await club.exported(
        "games.csv"
    )
    assert club.said("**ann** has withdrawn.")
    [walkover] = club.said("Round 1: **cy** wins by walkover against **ann**.")
    assert walkover.pinged == {server.cy.id}
    assert "aren't in" in await server.ann.slash("tournament withdraw")


async def test_a_member_who_left_the_server_is_not_paired_again(server, club):
    await club.start(pace="daily")
    await server.wait(HOUR)
    await club.end_round()
    server.guild.remove_member(server.di.actor)
    await server.wait(MINUTE)
    [players] = (await club.games()).values()
    assert server.di not in players and "di (withdrawn)" in club.live().alts[0]


async def test_a_forgotten_member_is_withdrawn_and_erased(server, club, database):
    secret = server.add("qwertyzz")
    card = await club.create(3)
    await secret.click(card, "Join")
    await club.olga.click(card, "Start")
    await server.wait(MINUTE)
    await secret.click(await secret.slash("games forget"), "Confirm")
    assert len(await club.games()) == 1
    assert club.said("**Former member** has withdrawn.")
    assert "Former member" in [row[1] for row in await club.exported("standings.csv")]
    assert not any(b"qwertyzz" in file.read_bytes() for file in database.parent.glob("games.db*"))


async def test_my_place_shows_the_page_with_the_member_on_it(server, club):
    await club.start(17, pace="daily")
    place = await server.ann.click(club.live(), "My place")
    assert place.is_private and "Your place is **2** of 17" in place and "ann" in place.alts[0]
    await server.ann.click(place, "Next")
    assert "ann" not in place.alts[0] and "p16" in place.alts[0]
    await server.ann.click(place, "All games")
    assert place.text.count("Round 1") == 9


async def test_names_and_titles_stay_text(server, club):
    card = await club.create(1, name="@everyone [x](http://a) **")
    await server.add("eve", display_name="<@1> `x` @here").click(card, "Join")
    await club.olga.click(card, "Start")
    await server.wait(MINUTE)
    listed = await server.ann.slash("tournament list")
    await club.resign(server.ann, 1)
    for message in (*club.said("🏆"), *server.messages(server.channel.threads[0]), listed):
        assert not any(raw in message for raw in ("@everyone", "@here", "[x](", "<@1>", "`x`"))


async def test_it_speaks_the_servers_language_and_each_members_own(server, club):
    server.locale = "ja"
    card = await club.olga.slash("tournament create", name="名人戦", game="jinme")
    club.id = 1
    for player in club.players:
        await player.click(card, "参加")
    await club.olga.click(card, "開始")
    await server.wait(MINUTE)
    assert "全3回戦のうち1回戦" in club.live() and club.live().alts[0].startswith("順位表")
    assert "Your place" in await server.ann.click(club.live(), "自分の順位")


async def test_commands_mean_this_channels_latest_unless_told(server, club):
    assert "no tournament yet" in await server.ann.slash("tournament standings")
    await club.start(name="Spring")
    other = server.guild.create_text_channel("other")
    await club.create(0, name="Autumn", channel=other)
    assert "Spring" in await server.ann.slash("tournament standings")
    assert "Spring" in await server.ann.slash(
        "tournament standings", channel=server.channel.threads[0]
    )
    [suggestion] = await server.ann.complete("tournament standings", "tournament", "aut")
    for typed in (suggestion["value"], suggestion["name"], " AUTUMN "):
        assert "Autumn" in await server.ann.slash("tournament standings", tournament=typed)
    assert "don't know" in await server.ann.slash("tournament standings", tournament="99")
    assert "game 2" in await server.ann.slash("tournament list", tournament="spring")


async def test_an_agreed_draw_is_half_a_point_each_and_is_rated(server, club):
    await club.start(2)
    thread = server.channel.threads[0]
    for member, move in zip([server.ann, server.bo] * 2, ("a1", "e5", "i1", "e1"), strict=True):
        await member.slash("jinme move", channel=thread, move=move)
    board = server.live(1, thread)
    assert "Takeback" not in board.labels
    await server.ann.click(board, "Offer draw")
    await server.bo.click(server.live(1, thread), "Accept draw")
    assert club.said("**ann**, **bo** share the win!") and (await server.match(1)).rating_changes


async def test_an_erased_server_keeps_no_tournament(server, club):
    await club.start()
    await server.app.privacy.forget_server(server.guild.id)
    await server.wait(2 * HOUR)
    for table in ("tournaments", "entrants", "pairings", "tournament_messages"):
        assert await server.app.store.database.read(f"SELECT * FROM {table}") == []
