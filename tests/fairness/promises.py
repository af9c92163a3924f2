"""What must hold after anything that members do, judged from the stored logs and the messages."""

from bot.matches.clocks.clock import MINUTE, Pace
from bot.store.tournament_rows import Basis, Exit, Format, Phase, Result
from bot.tournaments.standings import podium, standings, winners

RECENT = 5 * MINUTE
PLACES = {Result.FIRST: (0, 1), Result.DRAW: (0, 0), Result.SECOND: (1, 0)}


async def log_of(members, match):
    return (await members.server.app.store.games.load(match.id))[1]


async def timeouts(members, match):
    """As (user id, when)."""
    return [
        (match.people[match.players[entry.data["seat"]]].user_id, entry.at)
        for entry in await log_of(members, match)
        if entry.data.get("what") in ("timeout", "forfeit")
    ]


async def no_live_clock_starts_by_surprise(members):
    for match in await members.matches():
        if not match.game or match.pace is Pace.DAILY:
            continue
        start = match.started_at
        for user_id in (match.people[number].user_id for number in match.players):
            ahead = [(start - ping.at, ping.text) for ping in members.pings[user_id]]
            if match.event:
                calls = [seconds for seconds, text in ahead if match.event_title in text]
                assert any(MINUTE - 1 <= seconds <= RECENT + 2 * MINUTE for seconds in calls)
            elif not any(0 <= start - at <= RECENT for at in members.entries[user_id]):
                assert any(abs(seconds) < 1 for seconds, _ in ahead)
                lost = [at for loser, at in await timeouts(members, match) if loser == user_id]
                assert all(at - start >= MINUTE + match.pace.turn_seconds - 1 for at in lost)


async def nobody_runs_out_of_time_unwarned(members):
    for match in await members.matches():
        for user_id, at in await timeouts(members, match):
            last_call = max(MINUTE, match.pace.reminders[-1])
            oldest = last_call + (members.downtime if match.pace is Pace.DAILY else RECENT) + 1
            assert any(10 <= at - ping.at <= oldest for ping in members.pings[user_id])


async def no_request_outlives_a_move_by_one_who_has_not_agreed(members):
    for match in await members.running():
        log = await log_of(members, match)
        for request in match.requests:
            for number in set(match.humans) - set(request.agreed):
                assert match.moved_at.get(number, 0) <= log[request.version - 1].at


async def a_member_finds_all_that_awaits_them(members):
    for member in members.players:
        listed = await members.server.app.agenda.waiting_for(members.viewer(member))
        for match in await members.running():
            number = match.number_of(member.id)
            is_asked = any(number not in request.agreed for request in match.requests)
            awaits = match.to_move == number or match.is_away(number) or is_asked
            is_playing = member in members.seated(match)
            assert (match.id in [game.id for game in listed]) == (is_playing and awaits)


async def a_place_is_earned(members):
    guild = members.server.env.backend.get_guild(members.server.guild.id)
    for tournament, prize in zip(await members.tournaments(), members.prizes, strict=True):
        has_left = [bool(tournament.entrants[row.entrant].exit) for row in standings(tournament)]
        assert has_left == sorted(has_left) or tournament.phase is Phase.FINISHED
        for row in podium(tournament):
            entrant, games = tournament.entrants[row.entrant], tournament.pairings_of(row.entrant)
            assert not entrant.exit and tournament.phase is Phase.FINISHED
            if any(game.is_lost_on_time_by(row.entrant) for game in games):
                matches = await _games_of(members, tournament, entrant)
                assert any(m.number_of(entrant.user_id) in m.moved_at for m in matches)
        champions = {tournament.entrants[number].user_id for number in winners(tournament)}
        assert champions == {id for id, m in guild.members.items() if prize.id in m.role_ids}
        assert len(champions) < 2 or tournament.format is not Format.KNOCKOUT


async def a_game_shows_the_result_that_its_tournament_counts(members):
    for tournament in await members.tournaments():
        for pairing in filter(lambda pairing: pairing.match_id, tournament.pairings):
            shown = await members.server.app.play.open(
                pairing.match_id, members.viewer(members.organiser)
            )
            assert shown.is_open == (tournament.is_open and not pairing.result)
            if pairing.result:
                assert shown.game.outcome.places == PLACES.get(pairing.result)
            if pairing.basis is Basis.RULING and pairing.result is not Result.VOID:
                assert "organiser" in await members.board(shown)


async def a_swiss_plays_its_rounds(members):
    for tournament in await members.tournaments():
        has_everyone = len(tournament.active) == len(tournament.seeded)
        if tournament.format is Format.SWISS and tournament.phase is Phase.FINISHED:
            assert tournament.round == tournament.rounds or not has_everyone


async def one_absence_is_one_strike(members):
    for tournament in await members.tournaments():
        for entrant in tournament.entrants.values():
            if entrant.exit is Exit.FORFEITS:
                lost_at = [
                    at
                    for match in await _games_of(members, tournament, entrant)
                    for user_id, at in await timeouts(members, match)
                    if user_id == entrant.user_id
                ]
                assert max(lost_at) - min(lost_at) >= tournament.pace.turn_seconds - 1


async def _games_of(members, tournament, entrant):
    ids = [game.match_id for game in tournament.pairings_of(entrant.number) if game.match_id]
    return await members.server.app.matches.get_all(ids)


PROMISES = (
    no_live_clock_starts_by_surprise,
    nobody_runs_out_of_time_unwarned,
    no_request_outlives_a_move_by_one_who_has_not_agreed,
    a_member_finds_all_that_awaits_them,
    a_place_is_earned,
    a_game_shows_the_result_that_its_tournament_counts,
    a_swiss_plays_its_rounds,
    one_absence_is_one_strike,
)
