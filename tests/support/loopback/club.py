"""Members who play a tournament in a channel of their own."""

from cogs.tournaments.screens.controls import Verb
from tests.support.loopback.party import Players
from tests.support.loopback.server import until

_PODIUMS = ("wins the tournament", "share the win", "no winner")


class Club(Players):
    def __init__(self, server, random, people, **options):
        super().__init__(server, random, people)
        self.options = options

    @property
    def live(self):
        """The card, and then the standings."""
        return next(
            (m for m in self.channel.visible[::-1] if m.choices(Verb.START, Verb.GAMES)), None
        )

    @property
    def progress(self):
        return super().progress, self.live and self.live.text

    @property
    def is_over(self):
        return bool(self._saying(*_PODIUMS))

    def propose(self):
        host, options = self.members[0], self.options
        return self.server.slash(host, self.channel, "tournament create", name="Cup", **options)

    async def sign_up(self):
        """Returns when Start is all that is left to click."""
        self.propose()
        await until(lambda: self.live)
        for member in self.members:
            self.server.click(member, self.live, *self.live.choices(Verb.JOIN))
        await until(lambda: f"{len(self.members)} players" in self.live.text)

    def start(self):
        self.server.click(self.members[0], self.live, *self.live.choices(Verb.START))

    def offers(self):
        if not (card := self.live) or not (start := card.choices(Verb.START)):
            return super().offers()
        absent = [member for member in self.members if f"**{member.name}**" not in card.text]
        joins = [(member, card, *card.choices(Verb.JOIN)) for member in absent]
        return joins or [(self.members[0], card, *start)]

    def problems(self):
        """With what its channel shows at the end."""
        for words in (_PODIUMS, ["Final standings"]):
            if len(found := self._saying(*words)) != 1:
                yield f"a tournament says {words[0]!r} {len(found)} times: {found}"
        expected = self._saying(*_PODIUMS, "Final standings", "Be ready!")
        others = [m for m in self.channel.visible if m not in expected]
        cards = {thread.id for thread in self.channel.threads if thread.live}
        yield from (f"left in a tournament's channel: {m}" for m in others if m.id not in cards)

    def _saying(self, *words):
        return [m for m in self.channel.visible if any(word in m.content for word in words)]
