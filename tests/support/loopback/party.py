"""Members who play one game in a channel of their own, by the controls that they are shown."""

from cogs.screens.controls import Action
from tests.support.loopback.server import until
from tests.support.loopback.world import BOT

_MOVES = (Action.MOVE, Action.PLAY, Action.PICK_TILE)


class Party:
    """`kind` is jinme or domino. A `level` seats a computer too."""

    def __init__(self, server, random, kind, people=2, level=None, **options):
        world = server.world
        self.server = server
        self.random = random
        self.kind = kind
        self.level = level
        self.options = options
        self.channel = world.add_channel(world.add_guild())
        self.members = [world.add_user(f"player{len(world.users)}") for _ in range(people)]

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
        return bool(self.live and self.live.choices(Action.JOIN))

    @property
    def is_over(self):
        return bool(self.live and self.live.choices(Action.REMATCH))

    @property
    def view(self):
        """Changes when a member has something new to look at."""
        channels = (self.channel, *self.channel.threads, *(member.dm for member in self.members))
        return [(c.live and c.live.content, c.recipient and len(c.messages)) for c in channels]

    def propose(self):
        host, options = self.members[0], self.options
        if self.kind == "domino":
            return self.server.slash(host, self.channel, "domino start", **options)
        rival = {"opponent": BOT, "level": self.level} if self.level else {}
        return self.server.slash(host, self.channel, "jinme challenge", **rival, **options)

    def offers(self):
        """Each (member, message, data) that would take the game a step on, as far as they see."""
        if not self.live:
            return []
        if self.in_lobby:
            return self._lobby_offers()
        if self.kind == "jinme":
            movers = [m for m in self.members if f"**{m.name}**'s turn" in self.live.content]
            return [(m, self.live, data) for m in movers for data in self.live.choices(*_MOVES)]
        hands = [(member, self._hand(member)) for member in self.members if member.dm.live]
        return [(m, hand, data) for m, hand in hands for data in hand.choices(*_MOVES)]

    def click(self):
        return self.server.click(*self.random.choice(self.offers()))

    async def begin(self):
        self.propose()
        await until(lambda: self.live)
        while self.in_lobby:
            await self.move()
        await self.settle()

    async def settle(self):
        """Waits until the messages agree, and someone can move or the game is over."""
        await until(lambda: self.is_over or (self._agree() and self.offers()))

    async def move(self):
        """Returns once the channel shows it."""
        await self.settle()
        before, click = self.version, self.click()
        if Action.PICK_TILE in click.data["custom_id"]:
            await until(lambda: click.answers)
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
        if self.kind == "jinme" or self.in_lobby:
            return True
        return all(m.dm.live and m.dm.live.version == self.version for m in self.members)

    def _hand(self, member):
        """The private second step of a play, if there is one for the hand as it stands."""
        hand, latest = member.dm.live, next(reversed(member.dm.messages.values()))
        return latest if latest.version == hand.version else hand

    def _lobby_offers(self):
        host, *guests = self.members
        lobby = self.live
        steps = [
            (guest, Action.JOIN) for guest in guests if f"**{guest.name}**" not in lobby.content
        ]
        if not steps:
            lacks_computer = self.level and "Computer" not in lobby.content
            steps = [(host, Action.ADD_COMPUTER if lacks_computer else Action.START)]
        return [(member, lobby, data) for member, action in steps for data in lobby.choices(action)]
