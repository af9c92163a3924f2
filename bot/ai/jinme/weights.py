"""The numbers that steer the search, tuned by self-play: see docs/computer-jinme.md."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    # A playout takes the cell of highest priority. That is noise from 0 to 1, plus the greater of
    # the cell's values for growing and for blocking.
    grow: float = -0.528  # for adding to one of the colour's territories
    grow_per_cell: float = 0.34  # times the size that it would reach
    grow_largest: float = -0.244  # if it would be the colour's largest
    block: float = 0.211  # the same three for taking a cell where the opponent would grow
    block_per_cell: float = 0.299
    block_largest: float = 0.131
    lone_per_ring: float = 0.006  # instead, for a lone stone: times how far out it lies
    # These two are added to it.
    win_rate: float = 11.321  # times the share of playouts that the colour won with the cell
    reply: float = 1.232  # if it was the winning answer when the last move was last played

    # The tree's bias towards a placement, which fades with each visit.
    bias_per_cell_grown: float = -0.029
    bias_per_cell_blocked: float = 0.082
    bias_per_ring: float = 0.151
    exploration: float = 0.02
    rave_visits: float = 237.62  # the most visits that all-moves-as-first results can be worth

    # Its bias towards a special.
    special: float = -0.508
    special_per_cell_grown: float = 0.094
    special_per_cell_blocked: float = -0.019
    special_per_cell_broken: float = 0.031
    kept_special: float = 0.571  # the points that one in hand is worth on an empty board


TUNED = Weights()
