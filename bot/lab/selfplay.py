"""One game between computers, and what is noted of it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from bot.ai.levels import Level
from bot.ai.players import suggest
from bot.lab.observers import observer_of
from bot.rules import RULESETS
from bot.rules.game import Game
from bot.rules.protocol import Options


@dataclass(frozen=True)
class Trial:
    """All that decides a game."""

    game: str
    options: Options
    levels: tuple[Level, ...]  # by seat
    seed: str


@dataclass(frozen=True)
class Observation:
    points: tuple[float, ...]  # by seat; winners share one point
    moves: int
    choices: tuple[int, ...]  # at the start of each turn
    last_lead_change: float
    uses: Mapping[str, bool]
    identity: Hashable


def play(trial: Trial) -> Observation:
    observer, seats = observer_of(trial.game), range(len(trial.levels))
    game = Game.begin(RULESETS[trial.game], trial.options, len(seats))
    deals, seeds = Random(f"deals {trial.seed}"), Random(f"moves {trial.seed}")
    choices, standings = [], []
    while not game.outcome:
        if game.needs_deal:
            game = game.deal(game.position.shuffle(deals))
        position, seat = game.position, game.turn
        assert seat is not None
        if not position.mid_turn:
            choices.append(len(position.legal_moves))
        move = suggest(trial.game, position.view(seat), trial.levels[seat], seeds.getrandbits(32))
        game = game.play(game.parse(move))
        standings.append(observer.standings(game.position))
    winners = game.outcome.winners
    return Observation(
        points=tuple(1 / len(winners) if seat in winners else 0.0 for seat in seats),
        moves=len(game.plies),
        choices=tuple(choices),
        last_lead_change=last_lead_change(standings) / len(standings),
        uses=observer.uses(game),
        identity=observer.identity(game),
    )


def last_lead_change(standings: Sequence[Sequence[int]]) -> int:
    """The last move, from 1, that took the lead from another seat; 0 if none did.

    A seat that only draws level takes nothing.
    """
    leader, latest = None, 0
    for move, by_seat in enumerate(standings, 1):
        best = max(by_seat)
        if by_seat.count(best) == 1 and (seat := by_seat.index(best)) != leader:
            if leader is not None:
                latest = move
            leader = seat
    return latest
