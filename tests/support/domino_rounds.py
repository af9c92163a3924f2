"""Seeded domino rounds, in styles that strain a picture."""

from dataclasses import replace
from random import Random

from bot.rules.domino import MODES, Pair, Play, Position, Round, TableView, start
from bot.rules.domino.tiles import full_set


def at_random(plays: list[Play]) -> list[Play]:
    return plays


def spinners_first(plays: list[Play]) -> list[Play]:
    """Keeps every double for a spinner, and otherwise prefers pairs, which put riders on them."""
    spinners = [play for play in plays if not isinstance(play, Pair) and play.spinner]
    thrifty = [play for play in plays if not any(tile.is_double for tile in play.tiles)]
    return spinners or [play for play in thrifty if isinstance(play, Pair)] or thrifty or plays


def singles_first(plays: list[Play]) -> list[Play]:
    """Covers the most floor: spinners, then singles."""
    singles = [play for play in plays if not isinstance(play, Pair)]
    return spinners_first(singles or plays)


def positions(seed: int, seats: int = 4, mode: str = "fourset", style=at_random) -> list[Position]:
    """Every position of one round."""
    random, position = Random(seed), start(seats, mode=mode)
    seen = [position.deal(position.shuffle(random))]
    while moves := seen[-1].legal_moves:
        plays = [move for move in moves if isinstance(move, Play)]
        seen.append(seen[-1].play(random.choice(style(plays) if plays else moves)))
    return seen


def whole_set(seed: int, style=at_random) -> TableView:
    """A table on which one player has laid all 112 tiles, or as many as would go."""
    random, mode = Random(seed), MODES["fourset"]
    tiles = tuple(tile for colour in mode.colours for tile in full_set(colour))
    state = Round(mode, (tiles,), dict.fromkeys(mode.colours, ()), turn=0)
    while plays := [move for move in state.legal_moves if isinstance(move, Play)]:
        state = state.after(random.choice(style(plays)))
    return replace(positions(seed)[0].table(), history=state.history, ends=state.ends)
