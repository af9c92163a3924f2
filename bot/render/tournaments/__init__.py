"""A tournament's pictures. `Look.names` has every player's names, in the order of the seeds."""

from bot.render.tournaments.bracket import bracket
from bot.render.tournaments.podium import podium
from bot.render.tournaments.tables import cross_table, table

__all__ = ["bracket", "cross_table", "podium", "table"]
