"""The command groups that span features. Two cogs cannot share a group, so each is a mixin."""

from discord.ext import commands

from bot.text.language import later
from cogs.history.replays import Replays
from cogs.history.reviews import Reviews
from cogs.jinme.commands import JinmeCommands
from cogs.jinme.explore import Explore
from cogs.lessons.commands import Lessons
from cogs.lessons.help import Help
from cogs.lessons.strategy import StrategyPages
from cogs.overview.commands import Overview
from cogs.play.moderation import Moderation
from cogs.play.seats import Seats
from cogs.play.typed_moves import TypedMoves
from cogs.puzzles.commands import Puzzles
from cogs.ratings.commands import Standings
from cogs.seeks.blocks import Blocks
from cogs.seeks.commands import Seeks
from cogs.settings.commands import Settings
from cogs.variants.commands import VariantCommands


class Jinme(
    Explore,
    Puzzles,
    VariantCommands,
    JinmeCommands,
    commands.GroupCog,
    group_name="jinme",
    group_description=later("Jinmetori: every territory must be symmetric"),
):
    pass


class Games(
    Seats,
    Lessons,
    StrategyPages,
    Help,
    Moderation,
    Blocks,
    Seeks,
    Settings,
    Standings,
    Reviews,
    Replays,
    Overview,
    TypedMoves,
    commands.GroupCog,
    group_name="games",
    group_description=later("Your games, help and settings"),
):
    pass
