"""What a club's members do, in any order. A choice is a number that picks from what there is."""

from collections import defaultdict
from typing import NamedTuple

from bot.matches.clocks.clock import Pace
from bot.play.access import Viewer
from bot.play.actions import Act
from bot.store.rows import CHANNEL
from bot.store.tournament_rows import Phase
from cogs.screens.controls import Action

FORGOTTEN_IN_A_CRASH = Pace.DAILY.turn_seconds / 16  # at most, of the running time
GAMES = {"jinme": {"board": "hex3"}, "domino": {}}
REQUEST_BUTTONS = {
    Act.ASK_TAKEBACK: (Action.ASK_TAKEBACK, ""),
    Act.ALLOW_TAKEBACK: (Action.ANSWER_TAKEBACK, "yes"),
    Act.REFUSE_TAKEBACK: (Action.ANSWER_TAKEBACK, "no"),
    Act.WITHDRAW_TAKEBACK: (Action.WITHDRAW_TAKEBACK, ""),
    Act.OFFER_ENDING: (Action.OFFER, ""),
    Act.ACCEPT_ENDING: (Action.ANSWER_OFFER, "yes"),
    Act.DECLINE_ENDING: (Action.ANSWER_OFFER, "no"),
    Act.WITHDRAW_ENDING: (Action.WITHDRAW_OFFER, ""),
}


class Ping(NamedTuple):
    at: float
    text: str


def pick(things, choice):
    things = list(things)
    return things[choice % len(things)] if things else None


class Members:
    """Also keeps their own account of when they acted and were pinged, to judge the bot by."""

    def __init__(self, server):
        self.server = server
        self.players = [server.ann, server.bo, server.cy, server.di]
        self.organiser = server.add("olga", manage_events=True, manage_roles=True)
        self.prizes = []  # a role for each tournament
        self.pings = defaultdict(list)  # by user id, as is the next
        self.entries = defaultdict(list)  # when they asked for a game, or joined one
        self.downtime = 0
        server.env.backend.subscribers.append(self._heard)

    def _heard(self, event, payload):
        if event == "MESSAGE_CREATE":
            for user in payload["mentions"]:
                self.pings[int(user["id"])].append(Ping(self.now, payload["content"]))

    @property
    def now(self):
        return self.server.env.now().timestamp()

    async def matches(self):
        app = self.server.app
        return await app.matches.get_all(range(1, await app.store.games.last_id() + 1))

    async def running(self):
        return [match for match in await self.matches() if match.game and match.is_open]

    async def tournaments(self):
        get = self.server.app.tournaments.get
        return [await get(id) for id in range(1, len(self.prizes) + 1)]

    def seated(self, match):
        return [self.server.members[match.people[number].user_id] for number in match.humans]

    async def challenge(self, choice, game, pace):
        host = pick(self.players, choice)
        guest = pick((player for player in self.players if player is not host), choice // 4)
        self.entries[host.id].append(self.now)
        if game == "jinme":
            await host.slash("jinme challenge", opponent=guest, pace=pace, **GAMES[game])
        else:
            await host.slash("domino start", pace=pace)

    async def accept(self, choice):
        lobbies = (match for match in await self.matches() if match.is_open and not match.game)
        if not (lobby := pick(lobbies, choice)):
            return
        invited = [self.server.members[lobby.people[n].user_id] for n in lobby.invited]
        outside = [player for player in self.players if player not in self.seated(lobby)]
        guest = pick(invited or outside, choice)
        self.entries[guest.id].append(self.now)
        await self._press(guest, lobby, Action.JOIN)
        if not (await self.server.match(lobby.id)).game:
            host = self.seated(lobby)[0]
            self.entries[host.id].append(self.now)
            await self._press(host, lobby, Action.START)

    async def seek(self, choice, game, pace):
        seeker = pick(self.players, choice)
        self.entries[seeker.id].append(self.now)
        before = await self.running()
        await seeker.slash("games seek", game=game, pace=pace)
        known = {match.id for match in before}
        for started in await self.running():
            if started.id in known or pace == "daily":
                continue
            live = (match for match in before if match.pace != "daily" and not match.is_solo)
            busy = {member for match in live for member in self.seated(match)}
            assert busy.isdisjoint(set(self.seated(started)) - {seeker})
            standing = await self.server.app.store.seeks.standing(self.server.guild.id, self.now)
            seeking = {seek.user_id for seek in standing if seek.pace != "daily"}
            assert seeking.isdisjoint(member.id for member in self.seated(started))

    async def move(self, choice, count):
        match = pick(await self.running(), choice)
        for _ in range(count):
            if match and match.is_open:
                move = str(pick(match.game.legal_moves, choice))
                await self._press(await self.server.mover(match.id), match, Action.MOVE, move)
                before, match = match, await self.server.match(match.id)
                assert match.version > before.version

    async def request(self, choice, act):
        """Presses the button whether or not it is offered, and holds the two to each other."""
        running = await self.running()
        asked = [match for match in running if match.requests]
        if not (match := pick(asked or running, choice // 2)):
            return
        member = pick(self.seated(match), choice)
        own = await self.server.app.play.open(match.id, self.viewer(member))
        crosses = act is Act.OFFER_ENDING and own.offers(Act.ACCEPT_ENDING)
        await self._press(member, match, *REQUEST_BUTTONS[act])
        was_accepted = (await self.server.match(match.id)).version > match.version
        assert was_accepted == (own.offers(act) or crosses)

    async def ask_and_play_on(self, choice):
        await self.request(2 * choice, Act.OFFER_ENDING)
        await self.move(choice, 2)

    async def resign(self, choice):
        if match := pick(await self.running(), choice // 2):
            await self._press(pick(self.seated(match), choice), match, Action.GIVE_UP)

    async def be_away(self, choice, days):
        member = pick(self.players, choice)
        await member.slash("games away", days=days)
        if not days:
            for match in await self.running():
                number = match.number_of(member.id)
                assert not match.is_away(number) and match.paused_until(number) <= self.now

    async def organise(self, players, game, format, pace, starts):
        if sum(tournament.is_open for tournament in await self.tournaments()) >= 2:
            return
        name = f"Cup {len(self.prizes) + 1}"
        self.prizes.append(self.server.guild.create_role(name))
        await self.server.env.settle()
        options = {"name": name, "format": format, "pace": pace, "role": self.prizes[-1]}
        options |= GAMES[game] | ({"starts": starts} if starts else {})
        card = await self.organiser.slash("tournament create", game=game, **options)
        for player in self.players[:players]:
            await player.click(card, "Join")
        if not starts:
            await self.organiser.click(card, "Start")

    async def withdraw(self, choice):
        if tournament := pick((t for t in await self.tournaments() if t.is_open), choice // 4):
            member = pick(self.players, choice)
            await _confirmed(member, "tournament withdraw", tournament=str(tournament.id))

    async def remove(self, choice):
        if tournament := pick(await self.tournaments(), choice // 4):
            options = {"player": pick(self.players, choice), "tournament": str(tournament.id)}
            await _confirmed(self.organiser, "tournament remove", **options)

    async def give_result(self, choice, result):
        """Names the players in either order, and the one who is named to win must win."""
        games = [
            (tournament, pairing)
            for tournament in await self.tournaments()
            for pairing in tournament.pairings
            if pairing.match_id and tournament.phase is not Phase.CANCELLED
        ]
        if not games:
            return
        tournament, pairing = pick(reversed(games), choice // 2)
        named = pairing.players[:: -1 if choice % 2 else 1]
        game = " ".join(tournament.entrants[number].name for number in named)
        options = {"game": game, "result": result, "tournament": str(tournament.id)}
        await _confirmed(self.organiser, "tournament result", **options)
        winner = {"first": named[0], "second": named[1]}.get(result)
        after = await self.server.app.tournaments.get(tournament.id)
        for old, new in zip(tournament.pairings, after.pairings, strict=False):
            if old.result != new.result and set(new.players) == set(named):
                assert new.winner in (winner, None)

    async def restart(self, down_for, crash):
        self.downtime += down_for + (FORGOTTEN_IN_A_CRASH if crash else 0)
        await self.server.restart(down_for=down_for, crash=crash)

    async def wait(self, seconds):
        await self.server.wait(seconds)

    def viewer(self, member):
        return Viewer(member.id, self.server.guild.id, is_vouched_for=True)

    async def board(self, match):
        places = await self.server.app.store.outbox.places(match.id)
        [channel_id] = [place.channel_id for place in places if place.slot == CHANNEL]
        return self.server.live(match.id, channel_id)

    async def _press(self, member, match, action, detail=""):
        await member.press_unoffered(await self.board(match), action, detail)


async def _confirmed(member, command, **options):
    question = await member.slash(command, **options)
    if "Confirm" in question.labels:
        await member.click(question, "Confirm")
