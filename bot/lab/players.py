"""The computers that play the lab's games: the levels, and the steps of the ladder."""

from dataclasses import replace
from math import log2
from random import Random
from typing import Any

from bot.ai import domino
from bot.ai.domino.search import search as search_dominoes
from bot.ai.jinme import player as jinme
from bot.ai.jinme.search import Effort
from bot.ai.levels import Level
from bot.ai.players import suggest

Player = Level | int
"""A level, or a budget for each move: playouts in Jinmetori, and guessed deals in dominoes."""

LADDERS = {"jinme": (75, 150, 300, 600, 1200), "domino": (4, 8, 16, 32, 64)}
"""Each rung's budget, which plays half of itself. `medium` is in the middle."""

_REACH_PER_DOUBLING = 2.5  # placements more for the solver, as from `medium` to `hard`


def move_and_chance(game: str, view: Any, player: Player, seed: int) -> tuple[str, float | None]:
    """The move, and the mover's chance where the search that chose it gives one."""
    if len(view.legal_moves) == 1:
        return str(view.legal_moves[0]), None
    if reports_chances(game, player):
        move, chance = jinme.move_and_chance(view, _jinme_effort(player), seed)
        return str(move), chance
    if isinstance(player, Level):
        return suggest(game, view, player, seed), None
    effort = replace(domino.EFFORTS[Level.MEDIUM], deals=player)
    return str(search_dominoes(view, effort, Random(seed), None)), None


def reports_chances(game: str, player: Player) -> bool:
    return game == "jinme" and player is not Level.EASY


def _jinme_effort(player: Player) -> Effort:
    if isinstance(player, Level):
        return jinme.EFFORTS[player]
    medium = jinme.EFFORTS[Level.MEDIUM]
    scale = player / medium.playouts
    reach = medium.solver_reach + round(_REACH_PER_DOUBLING * log2(scale))
    return Effort(player, round(scale * medium.solver_positions), reach)
