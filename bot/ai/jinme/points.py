"""What a game is worth: 1 for a win, a half for a draw, and 0 for a loss."""

from bot.rules.jinme import Colour

WIN, DRAW, LOSS = 1.0, 0.5, 0.0


def points_for_black(winner: Colour | None) -> float:
    return DRAW if winner is None else LOSS if winner else WIN


def for_colour(colour: int, points: float) -> float:
    """Black's points as one colour sees them, or the other way round."""
    return 1 - points if colour else points
