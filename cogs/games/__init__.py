"""`/games`. Two cogs cannot share a group, so each job is a mixin."""

from discord.ext import commands

from bot.text.language import later
from cogs.games.blocks import Blocks
from cogs.games.help import Help
from cogs.games.lessons import Lessons
from cogs.games.moderation import Moderation
from cogs.games.overview import Overview
from cogs.games.replays import Replays
from cogs.games.reviews import Reviews
from cogs.games.seats import Seats
from cogs.games.seeks import Seeks
from cogs.games.settings import Settings
from cogs.games.standings import Standings
from cogs.games.typed_moves import TypedMoves


class Games(
    Seats,
    Lessons,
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
