"""`/jinme`, made of a mixin for each job."""

from discord.ext import commands

from bot.text.language import later
from cogs.jinme.explore import Explore
from cogs.jinme.play import Play
from cogs.jinme.puzzles import Puzzles


class Jinme(
    Explore,
    Puzzles,
    Play,
    commands.GroupCog,
    group_name="jinme",
    group_description=later("Jinmetori: every territory must be symmetric"),
):
    pass
