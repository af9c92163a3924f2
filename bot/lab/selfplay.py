"""One game between computers, and what is noted of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import inf
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from bot.ai.players import analyse
from bot.lab.observers import observer_of
from bot.lab.players import Player, move_and_chance
from bot.rules import RULESETS
from bot.rules.game import Game
from bot.rules.protocol import Options
from bot.rules.records import Record

SAFE = 0.75
"""A winner is safe once their chance stays at least this high."""
FAR_BEHIND = 0.5
"""A seat is far behind with this part of an even chance, or less."""


@dataclass(frozen=True)
class Trial:
    """All that decides a game."""

    game: str
    options: Options
    players: tuple[Player, ...]  # by seat
    seed: str
    series: str
    number: int  # in its series
    is_analysed: bool = False  # for chances that its players don't report


class Note(NamedTuple):
    """Of one move."""

    move: str
    chance: float | None  # the mover's, before it
    choices: int | None  # None in the middle of a turn
    standings: tuple[int, ...]  # after it


@dataclass(frozen=True)
class Observation:
    """A finished game, as plain JSON values. The database holds them in this order."""

    series: str
    number: int
    points: Sequence[float]  # by seat; winners share one point
    moves: int
    turns: int
    choices: int  # at the start of all its turns together
    last_lead_change: float
    suspense: float | None  # None for a shared win, and for a game without chances
    comeback: bool | None
    uses: Mapping[str, bool]
    identity: str
    record: Mapping[str, Any]


def play(trial: Trial) -> Observation:
    observation = play_on(trial, (), inf)
    assert isinstance(observation, Observation)
    return observation


def play_on(trial: Trial, noted: Sequence[Note], seconds: float) -> Observation | list[Note]:
    """Goes on from the moves noted so far. If time runs out, it gives the notes to go on from.

    The game is the same however often it is taken up again.
    """
    observer, notes = observer_of(trial.game), list(noted)
    game = Game.begin(RULESETS[trial.game], trial.options, len(trial.players))
    deals, seeds = Random(f"deals {trial.seed}"), Random(f"moves {trial.seed}")
    deadline = inf
    while not game.outcome:
        if game.needs_deal:
            game = game.deal(game.position.shuffle(deals))
        position, seat, seed = game.position, game.turn, seeds.getrandbits(32)
        assert seat is not None
        if len(game.plies) < len(noted):
            game = game.play(game.parse(noted[len(game.plies)].move))
            continue
        if monotonic() > deadline:
            return notes
        deadline = min(deadline, monotonic() + seconds)
        view, choices = position.view(seat), len(position.legal_moves)
        move, chance = move_and_chance(trial.game, view, trial.players[seat], seed)
        if trial.is_analysed and choices > 1:
            chance = analyse(trial.game, view, depth=0).best.chance
        game = game.play(game.parse(move))
        standings = observer.standings(game.position)
        notes.append(Note(move, chance, None if position.mid_turn else choices, standings))
    return _observe(trial, game, notes)


def _observe(trial: Trial, game: Game, notes: Sequence[Note]) -> Observation:
    assert game.outcome
    observer, winners = observer_of(trial.game), game.outcome.winners
    turns = [note.choices for note in notes if note.choices]
    chances = {
        number: note.chance
        for number, (note, ply) in enumerate(zip(notes, game.plies, strict=True), 1)
        if (ply.seat,) == winners and note.chance is not None
    }
    names = [f"budget {p}" if isinstance(p, int) else str(p) for p in trial.players]
    return Observation(
        series=trial.series,
        number=trial.number,
        points=[1 / len(winners) if seat in winners else 0.0 for seat in range(game.seats)],
        moves=len(notes),
        turns=len(turns),
        choices=sum(turns),
        last_lead_change=last_lead_change([note.standings for note in notes]) / len(notes),
        suspense=last_in_doubt(chances) / len(notes) if chances else None,
        comeback=min(chances.values()) <= FAR_BEHIND / game.seats if chances else None,
        uses=observer.uses(game),
        identity=sha256(repr(observer.identity(game)).encode()).hexdigest()[:16],
        record=Record.of(game, names).to_json(),
    )


def last_in_doubt(chances: Mapping[int, float]) -> int:
    """The last move, from 1, before which the winner was not safe; 0 if there was none."""
    return max((move for move, chance in chances.items() if chance < SAFE), default=0)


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
