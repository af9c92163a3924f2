"""Members who play a game in a channel of their own, or by DM, with the controls that they see."""

import re

from cogs.screens.controls import Action
from tests.support.loopback.server import until
from tests.support.loopback.world import BOT


class Players:
    """An offer is a (member, message, data) to click."""

    def __init__(self, server, random, people):
        world = server.world
        self.server = server
        self.random = random
        self.channel = world.add_channel(world.add_guild())
        self.members = [world.add_user(f"player{len(world.users)}") for _ in range(people)]
        server.gateway.dispatch("GUILD_CREATE", world.guild_json(self.channel.guild_id))

    @property
    def channels(self):
        return [self.channel, *self.channel.threads, *(member.dm for member in self.members)]

    @property
    def writes(self):
        """Changes when a member has something new to look at."""
        return sum(channel.writes for channel in self.channels)

    @property
    def progress(self):
        """Changes when a game has moved on."""
        return [message.version for message in self._boards()]

    def moves(self):
        return self._offers(Action.TAP)

    def offers(self):
        """The moves, or else the rows or tiles that lead to some."""
        return self.moves() or self._offers(Action.NARROW)

    def peeks(self):
        """My hand, at any table and by any member, seated there or not."""
        tables = ((m, data) for m in self._boards() for data in m.choices(Action.HAND))
        return [(member, table, data) for table, data in tables for member in self.members]

    def type_commands(self):
        """Those that no control can stand in for."""

    def problems(self):
        """Beyond those that the audit finds."""
        return ()

    def click(self):
        return self.server.click(*self.random.choice(self.offers()))

    def _boards(self):
        return [message for channel in self.channels for message in channel.latest.values()]

    def _offers(self, action):
        return [
            (member, message, data)
            for message in self._boards()
            for member in self.members
            if member.dm is message.channel or f"**{member.name}**'s turn" in message.text
            for data in message.choices(action)
        ]


class Party(Players):
    """`kind` is jinme or domino. A `level` seats a computer too."""

    def __init__(self, server, random, kind, people=2, level=None, *, by_dm=False, **options):
        super().__init__(server, random, people)
        self.kind = kind
        self.level = level
        self.options = options
        self.by_dm = by_dm
        if by_dm:
            self.channel = self.members[0].dm

    @property
    def channels(self):
        return list(dict.fromkeys(super().channels))

    @property
    def live(self):
        return (self.channel.threads or [self.channel])[-1].live

    @property
    def version(self):
        return self.live.version if self.live else 0

    @property
    def game(self):
        return self.live.control.match_id

    @property
    def in_lobby(self):
        return bool(self.live and self.live.choices(Action.CANCEL))

    @property
    def is_over(self):
        return bool(self.live and self.live.choices(Action.REPLAY))

    def propose(self):
        host, options = self.members[0], self.options
        if self.kind == "domino":
            return self.server.slash(host, self.channel, "domino start", **options)
        rival = {"opponent": BOT, "level": self.level} if self.level else {}
        return self.server.slash(host, self.channel, "jinme challenge", **rival, **options)

    def offers(self):
        return self._lobby_offers() if self.in_lobby else super().offers()

    def type_commands(self):
        if self.by_dm and self.in_lobby and (guests := self._unseated()):
            code = re.search("code:(.*?)`", self.live.text)[1]
            self.server.slash(guests[0], guests[0].dm, "games join", code=code)

    async def begin(self):
        await self.leave_the_lobby()
        await self.settle()

    async def leave_the_lobby(self):
        self.propose()
        await until(lambda: self.live)
        while self.in_lobby:
            before = self.version
            self.click() if self.offers() else self.type_commands()
            await until(lambda before=before: self.version > before)

    async def settle(self):
        """Waits until the messages agree, and a move is one click away or the game is over."""
        await until(lambda: self.is_over or (self._agree() and self.offers()))
        while not (self.is_over or self.moves()):
            before = self.offers()
            self.click()
            await until(lambda before=before: self.offers() != before)

    async def move(self):
        """Returns once the channel shows it."""
        await self.settle()
        before = self.version
        self.click()
        await until(lambda: self.version > before)

    async def play(self, moves=10_000):
        for _ in range(moves):
            await self.settle()
            if self.is_over:
                return
            await self.move()
        await self.settle()

    def _agree(self):
        if self.kind == "jinme" and not self.by_dm:
            return True
        return all(m.dm.live and m.dm.live.version == self.version for m in self.members)

    def _unseated(self):
        return [guest for guest in self.members[1:] if f"**{guest.name}**" not in self.live.text]

    def _lobby_offers(self):
        lobby, steps = self.live, [(guest, Action.JOIN) for guest in self._unseated()]
        if not steps:
            lacks_computer = self.level and "Computer" not in lobby.content
            steps = [(self.members[0], Action.ADD_COMPUTER if lacks_computer else Action.START)]
        return [(member, lobby, data) for member, action in steps for data in lobby.choices(action)]
