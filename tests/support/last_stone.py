"""A third game, with all that the bot needs of one: take 1 or 2 stones, and the last one wins."""

from dataclasses import dataclass, replace

from discord import app_commands
from discord.ext import commands
from PIL import Image

from bot.matches.clocks.clock import Pace
from bot.matches.proposals import Proposal
from bot.render.picture import Picture
from bot.rules.protocol import Ruleset, first_placed
from bot.rules.refusals import Unreadable
from cogs.framework.context import Context
from cogs.framework.tree import PUBLIC, with_context
from cogs.play.lobby import propose
from cogs.screens import buttons, status
from cogs.screens.controls import Action
from cogs.screens.kind import GameKind
from cogs.screens.screen import Screen


@dataclass(frozen=True)
class Heap:
    stones: int = 5
    mover: int = 0

    scores = (0, 0)
    forced_move = None
    needs_deal = mid_turn = False

    @property
    def turn(self):
        return self.mover if self.stones else None

    @property
    def legal_moves(self):
        return ("1", "2")[: self.stones]

    @property
    def places(self):
        return None if self.stones else tuple(int(seat == self.mover) for seat in (0, 1))

    @property
    def winners(self):
        return first_placed(self.places)

    def parse(self, text):
        if text not in self.legal_moves:
            raise Unreadable(text, "1")
        return text

    def play(self, move):
        return replace(self, stones=self.stones - int(move), mover=1 - self.mover)

    def without(self, seat):
        return self

    def view(self, seat):
        return self


class LastStone(GameKind):
    ruleset = Ruleset(
        name="last-stone",
        seats=range(2, 3),
        options=(),
        start=lambda options, seats: Heap(),
        is_rated=lambda options: True,
        has_secrets=False,
        stands_in_for_absentees=False,
    )
    name = "Last Stone"
    repost_command = "/stones heap"
    none_going = "You have no heap."

    def draw(self, view, look, outcome):
        image = Image.new("RGB", (100, 20), "white")
        image.paste("black", (0, 0, 20 * view.stones, 20))
        return Picture(image.quantize(), f"{view.stones} stones")

    def public(self, display):
        lines = (display.heading(), *self.replay_words(display)[0], status.turn(display))
        moves = [display.button(f"Take {n}", Action.MOVE, n) for n in display.game.legal_moves]
        return Screen("\n".join(lines), [moves or buttons.afterwards(display)], [display.picture])

    def replay_words(self, display):
        return [f"{display.game.public.stones} left", display.result()], ""


class Stones(commands.GroupCog):
    @app_commands.command(extras=PUBLIC)
    @with_context
    async def challenge(self, ctx: Context):
        await propose(ctx, Proposal(LastStone.ruleset, {}, Pace.NORMAL, ctx.person, order=[1]))
