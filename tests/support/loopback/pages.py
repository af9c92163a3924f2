"""A party's members on the web board, while they also click in Discord, and the audit of that."""

import asyncio
from collections import defaultdict
from contextlib import asynccontextmanager, suppress

from aiohttp import ClientError, ClientSession

from bot.matches.log import Entry
from cogs.screens.controls import Action
from tests.support.loopback.audit import history
from tests.support.loopback.server import until
from tests.support.sockets import Page, moves_in, web_settings

DOUBLE_TAP_RATE = 0.2
DROP_RATE = 0.1  # just after a move is sent
HIDDEN_RATE = 0.2  # of turns, which Discord then gets a chance to play


async def ask_for_link(party, member):
    """Presses Open board until the bot answers with one."""
    while True:
        message = member.dm.live if party.by_dm else party.live
        if message and party.server.gateway.is_connected:
            for data in message.choices(Action.OPEN_BOARD):
                click = party.server.click(member, message, data)
                for _ in range(50):
                    await asyncio.sleep(0.1)
                    if links := [link for answer in click.answers for link in answer.links]:
                        return links[0]
        await asyncio.sleep(0.1)


class Pages:
    """Harsher than the real page: a move with no answer is sent again whatever has happened."""

    def __init__(self, bot, audit, counts):
        bot.settings |= web_settings()
        self.states = defaultdict(list)  # by game: each as (member, state)
        self.confirmed = defaultdict(set)  # by game: each move as (member, move, version)
        self._database, self._audit, self._counts = bot.database, audit, counts

    @asynccontextmanager
    async def beside(self, party):
        async with ClientSession() as session, asyncio.TaskGroup() as group:
            players = [group.create_task(self._play(session, party, m)) for m in party.members]
            yield
            for player in players:
                player.cancel()

    def problems(self):
        for game, states in self.states.items():
            log, matches = history(self._database, game)
            found = (*_false_states(states, matches), *_lost(self.confirmed[game], log, matches))
            yield from (f"game {game}: {problem}" for problem in found)

    async def _play(self, session, party, member):
        def record(frame):
            assert frame["type"] != "closed", frame
            if frame["type"] == "state":
                self.states[frame["game"]].append((member, frame))
                self._counts["states checked"] += 1

        link, unanswered = await ask_for_link(party, member), None
        while True:
            with suppress(ClientError):
                page = await Page.open(session, link, record)
                self._counts["sockets"] += 1
                unanswered = await self._play_until_closed(page, party.random, member, unanswered)
                await page.close()
            await asyncio.sleep(0.3)

    async def _play_until_closed(self, page, random, member, act):
        """Returns the move that has had no answer, if there is one."""
        self._counts["moves sent again"] += bool(act and page.state)
        while not page.is_closed:
            if not act:
                await until(lambda: page.is_closed or page.state["yourTurn"], float("inf"))
                is_hidden = random.random() < HIDDEN_RATE
                await page.send({"type": "visible", "visible": not is_hidden})
                move = random.choice(moves_in(page.state) or ["pass"])
                act = page.request("act", action="move", detail=move)
                self._audit.sent[act["game"]].add((member.id, move, act["version"], "page"))
                await asyncio.sleep(random.uniform(0, 2 if is_hidden else 0.3))
                if random.random() < DROP_RATE:
                    await page.send(act)
                    break
            if random.random() < DOUBLE_TAP_RATE:
                await page.send(act | {"id": 0})
            if not (answer := await page.answer_to(act)):
                break
            if any("refused" not in a for a in (answer, page.answers.pop(0, answer))):
                self.confirmed[act["game"]].add((member.id, act["detail"], act["version"]))
                self._counts["moves confirmed on a page"] += 1
                self._counts["turns"] += 1
            act = None
            await asyncio.sleep(0.1)
        return act


def _false_states(states, matches):
    """Each is the log's at its version, with the hand of that member and of no other."""
    latest = {}
    for member, state in states:
        version, plies = state["version"], state["plies"]["kept"] + len(state["plies"]["added"])
        if version >= len(matches) or len(matches[version].game.plies) != plies:
            yield f"v{version} was on a page, and is not in the log"
        elif hand := state["position"].get("hand"):
            match = matches[version]
            own = match.game.view(match.seat_of(member.id)).own.hand
            if set(hand["tiles"]) != set(map(str, own)):
                yield f"at v{version}, {member.name}'s page has another hand"
        if version < latest.get(member, 0):
            yield f"a page went back to v{version}"
        latest[member] = version


def _lost(confirmed, log, matches):
    played = {
        (before.people[before.to_move].user_id, entry.data["move"], version)
        for entry, before in zip(log, matches, strict=False)
        if entry.kind == Entry.MOVE
        for version in range(before.turn_version, before.version + 1)
    }
    for _, move, version in confirmed - played:
        yield f"{move} was confirmed to a page at v{version}, and is not in the log"
