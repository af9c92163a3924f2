"""Judges each move of a game, and the game as a whole, from the computer's analyses."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import hypot
from statistics import fmean

from bot.ai.analysis import STANDARD_ERRORS, Analysis, Candidate
from bot.rules.game import Game
from bot.rules.protocol import Move

MOST_TURNING_POINTS = 3

_LEAST_MISTAKE = 0.1  # of an even share: five points of chance between two players


@dataclass(frozen=True)
class JudgedMove:
    before: Game
    move: Move
    analysis: Analysis  # of what the mover could see, with their move included

    @property
    def ply(self) -> int:
        """How many moves came before it."""
        return len(self.before.plies)

    @property
    def seat(self) -> int:
        assert self.before.turn is not None
        return self.before.turn

    @property
    def played(self) -> Candidate:
        return self.analysis.of(self.move)

    @property
    def best(self) -> Candidate:
        """The move played, if none is better."""
        best = self.analysis.best
        return best if best.chance > self.played.chance else self.played

    @property
    def chance(self) -> float:
        """The mover's, with the best move."""
        return self.best.chance

    @property
    def loss(self) -> float:
        return round(self.chance - self.played.chance, 4)

    @property
    def noise(self) -> float:
        """The standard error of the loss."""
        return round(hypot(self.best.noise, self.played.noise), 4)

    @property
    def is_choice(self) -> bool:
        """Whether its player was there, and had more than one move."""
        return len(self.before.legal_moves) > 1 and self.seat not in self.before.absent

    @property
    def is_mistake(self) -> bool:
        least = max(_LEAST_MISTAKE / self.before.seats, STANDARD_ERRORS * self.noise)
        return self.is_choice and self.loss > least

    def chances_for(self, seat: int) -> tuple[float, float]:
        """Before and after it: the mover's, or else their only rival's."""
        if seat == self.seat:
            return self.chance, self.played.chance
        return round(1 - self.chance, 4), round(1 - self.played.chance, 4)

    def makes_up_for(self, mistake: "JudgedMove") -> bool:
        """Whether a second try at a position is nearly as good as the best move."""
        return not self.is_mistake and self.loss <= mistake.loss / 2


@dataclass(frozen=True)
class Review:
    game: Game
    moves: Sequence[JudgedMove]  # every move, so `moves[n].ply` is n

    @classmethod
    def of(cls, games: Sequence[Game], analyses: Sequence[Analysis]) -> "Review":
        """From the game at each ply, and an analysis for each but the last."""
        judged = zip(games[:-1], (ply.move for ply in games[-1].plies), analyses, strict=True)
        return cls(games[-1], [JudgedMove(*parts) for parts in judged])

    def choices(self, seat: int) -> list[JudgedMove]:
        return [move for move in self.moves if move.seat == seat and move.is_choice]

    def turning_points(self, seat: int | None = None, since: int = 0) -> list[JudgedMove]:
        """The costliest mistakes from a ply on, in the order of play. The seat's own come first."""
        mistakes = (move for move in self.moves[since:] if move.is_mistake)
        worst = sorted(mistakes, key=lambda move: (move.seat != seat, -move.loss))
        return sorted(worst[:MOST_TURNING_POINTS], key=lambda move: (move.seat != seat, move.ply))

    def chances(self, seat: int) -> list[float]:
        """A seat's chance at each ply from 0, as far as it could tell then."""
        chances, latest, fell = [], 1 / self.game.seats, False
        for move in self.moves:
            before, after = latest, latest
            if is_told := move.seat == seat or self._sees_what_its_rival_sees:
                before, after = move.chances_for(seat)
            # Two analyses measure each position. A mistake's is the one that words are made from.
            chances.append(latest if fell and not move.is_mistake else before)
            latest, fell = after, is_told and move.is_mistake
        result = self._result(seat)
        return [*chances, latest if result is None else result]

    def total_loss(self, seat: int) -> float:
        return sum(move.loss for move in self.choices(seat))

    def average_loss(self, seat: int) -> float | None:
        """For each choice; None if the seat had none."""
        losses = [move.loss for move in self.choices(seat)]
        return fmean(losses) if losses else None

    def luck_before(self, move: JudgedMove) -> float:
        """How the mover's chance changed since their last choice, or from an even share.

        That is the deals, the draws and what rivals played. It is 0 in a game without secrets.
        """
        return self._luck.get(move.ply, 0.0)

    def total_luck(self, seat: int) -> float:
        """An even share, plus this, less the total loss, is the seat's last chance."""
        if not self.game.ruleset.has_secrets:
            return 0.0
        return self.chances(seat)[-1] - 1 / self.game.seats + self.total_loss(seat)

    @cached_property
    def _luck(self) -> dict[int, float]:
        luck = {}
        for seat in range(self.game.seats if self.game.ruleset.has_secrets else 0):
            latest = 1 / self.game.seats
            for move in self.choices(seat):
                luck[move.ply], latest = round(move.chance - latest, 4), move.played.chance
        return luck

    @property
    def _sees_what_its_rival_sees(self) -> bool:
        return self.game.seats == 2 and not self.game.ruleset.has_secrets

    def _result(self, seat: int) -> float | None:
        """The seat's share of first place. A resignation or a timeout proves nothing."""
        winners = self.game.position.winners
        return None if winners is None else (seat in winners) / len(winners)
