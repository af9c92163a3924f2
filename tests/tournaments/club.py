"""An organiser and players in the simulated server, who go by its messages."""

import csv
import io
import re

from bot.tournaments.breaks import BREAK_SECONDS


class Club:
    def __init__(self, server):
        self.server = server
        self.olga = server.add("olga", manage_events=True)
        self.players = [server.ann, server.bo, server.cy, server.di]
        self.id = 0

    async def create(self, players=4, organiser=None, **options):
        """Returns the card, with the players on it."""
        options = {"name": "Cup", "game": "jinme"} | options
        card = await (organiser or self.olga).slash("tournament create", **options)
        assert not card.is_private, card
        self.id += 1
        self.players += [self.server.add(f"p{n + 1}") for n in range(len(self.players), players)]
        for player in self.players[:players]:
            await player.click(card, "Join")
        return card

    async def start(self, players=4, **options):
        """Returns once the first games have begun."""
        await self.olga.click(await self.create(players, **options), "Start")
        if options.get("pace") != "daily":
            await self.server.wait(BREAK_SECONDS)

    async def rule(self, game, result, organiser=None, **options):
        organiser = organiser or self.olga
        question = await organiser.slash("tournament result", game=game, result=result, **options)
        await organiser.click(question, "Confirm")

    async def move(self, match_id):
        """Whoever is to move in that game of Jinmetori does so."""
        mover, move = await self.server.mover(match_id), await self.server.legal_move(match_id)
        await mover.slash("jinme move", game=str(match_id), move=move)

    def live(self, channel=None):
        """There must be exactly one."""
        first = re.compile(rf"mf:tournament-(join|place):0:0:{self.id}-.*")
        messages = self.server.messages(channel)
        [live] = [m for m in messages if m.controls and first.match(m.controls[0]["custom_id"])]
        return live

    def said(self, words):
        return [message for message in self.server.messages() if words in message]

    async def state(self):
        return await self.server.app.tournaments.get(self.id)

    async def games(self):
        """The running ones, as {number: (first player, second player)}."""
        tournament = await self.state()
        return {
            game.match_id: [
                self.server.members[tournament.entrants[n].user_id] for n in game.players
            ]
            for game in tournament.pending
        }

    async def resign(self, member, match_id):
        command = "jinme resign" if (await self.state()).ruleset.name == "jinme" else "domino leave"
        await member.click(await member.slash(command, game=str(match_id)), "Confirm")

    async def end_round(self):
        """Whoever joined later resigns."""
        for match_id, players in (await self.games()).items():
            await self.resign(max(players, key=self.players.index), match_id)

    async def play_out(self):
        while (await self.state()).is_open:
            await self.end_round()
            await self.server.wait(BREAK_SECONDS)

    async def exported(self, name):
        file = (await self.server.ann.slash("tournament export")).files[name]
        return [tuple(row) for row in csv.reader(io.StringIO(file.decode("utf-8-sig")))][1:]
