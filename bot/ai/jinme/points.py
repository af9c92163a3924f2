"""What a game is worth: 1 for a win, a half for a draw, and 0 for a loss."""

from bot.rules.jinme import Colour

WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def points_for_black(winner: Colour | None) -> float:
    return {Colour.BLACK: WIN, None: DRAW, Colour.WHITE: LOSS}[winner]


def for_colour(colour: Colour, points: float) -> float:
    """Black's points as one colour sees them, or the other way round."""
    return points if colour == Colour.BLACK else 1 - points
