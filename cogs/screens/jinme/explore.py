"""The way from a board, a replay or a review into Explore."""

from enum import StrEnum

from cogs.screens.display import MatchDisplay
from cogs.screens.screen import Button


class ExploreAction(StrEnum):
    OPEN = "explore"  # its detail is a number of the game's moves, or nothing for all
    TRY = "try"  # its version is that number, and its detail the packed line
    ROW = "try-row"  # the same, after a row's letter
    CLOSE = "explore-close"


def explore_button(display: MatchDisplay, plies: int | None = None) -> Button:
    """For the position after so many moves, or else for the game as it stands when pressed."""
    detail = "" if plies is None else plies
    return display.button(display.language.say("Explore"), ExploreAction.OPEN, detail)
