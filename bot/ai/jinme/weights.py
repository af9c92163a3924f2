"""The numbers that steer the search, tuned by self-play: see docs/computer-jinme.md."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """The defaults are where the tuning starts."""

    # A playout takes the cell with the greatest urge: luck from 0 to 1, plus one of these sums,
    grow: float = -0.21  # for adding to an own territory,
    grow_per_cell: float = 0.31  # by the size that it would reach,
    grow_record: float = 0.14  # and more if it would be the colour's largest
    block: float = 0.04  # the same three for taking a cell where the opponent would grow
    block_per_cell: float = 0.28
    block_record: float = 0.17
    lone_per_ring: float = -0.095  # for any other cell, by how far out it lies
    # and plus these.
    experience: float = 5.0  # by the share of playouts that the colour won with the cell
    reply: float = 1.0  # if it was the winning answer when the last move was last played

    # The tree leans towards moves by these, less with each visit.
    lean_per_cell_grown: float = -0.038
    lean_per_cell_blocked: float = 0.07
    lean_per_ring: float = 0.084
    exploration: float = 0.02
    rave_visits: float = 170.0  # the most visits that all-moves-as-first results can be worth

    # And towards specials by these.
    special: float = 0.0
    special_per_cell_grown: float = 0.03
    special_per_cell_blocked: float = 0.03
    special_per_cell_broken: float = -0.03
    kept_special: float = 0.5  # the points that one in hand is worth on an empty board


TUNED = Weights(
    grow=-0.528,
    grow_per_cell=0.34,
    grow_record=-0.244,
    block=0.211,
    block_per_cell=0.299,
    block_record=0.131,
    lone_per_ring=0.006,
    experience=11.321,
    reply=1.232,
    lean_per_cell_grown=-0.029,
    lean_per_cell_blocked=0.082,
    lean_per_ring=0.151,
    exploration=0.02,
    rave_visits=237.62,
    special=-0.508,
    special_per_cell_grown=0.094,
    special_per_cell_blocked=-0.019,
    special_per_cell_broken=0.031,
    kept_special=0.571,
)
