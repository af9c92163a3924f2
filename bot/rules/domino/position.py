"""A domino match: rounds, until a total passes the limit."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Self

from bot.rules.domino import deals, notation
from bot.rules.domino.modes import Mode
from bot.rules.domino.moves import Draw, Move, Play, most_pips_first
from bot.rules.domino.objections import objection
from bot.rules.domino.round import Round
from bot.rules.domino.tiles import Tile, by_colour, penalty
from bot.rules.domino.views import HandView, TableView
from bot.rules.protocol import first_placed, places_by
from bot.rules.refusals import GameOver

MOST_ROUNDS = 30


@dataclass(frozen=True)
class Position:
    mode: Mode
    limit: int
    seats: int
    rounds: tuple[Round, ...] = ()
    left: frozenset[int] = frozenset()

    @cached_property
    def _live(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].is_over else None

    @property
    def turn(self) -> int | None:
        return self._live.turn if self._live else None

    @property
    def mid_turn(self) -> bool:
        return self._live is not None and self._live.has_drawn

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return self._live.legal_moves if self._live else ()

    @property
    def forced_move(self) -> Move | None:
        moves = self.legal_moves
        if self.turn in self.left:
            return most_pips_first(moves)[0]
        return moves[0] if len(moves) == 1 and not isinstance(moves[0], Play) else None

    @cached_property
    def totals(self) -> tuple[int, ...]:
        return self._totals_of(self.rounds)

    def _totals_of(self, rounds: tuple[Round, ...]) -> tuple[int, ...]:
        finished = [state.hands for state in rounds if state.is_over]
        return tuple(sum(penalty(hands[s]) for hands in finished) for s in range(self.seats))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(-total for total in self.totals)

    @property
    def is_over(self) -> bool:
        if self._live or not self.rounds:
            return False
        staying = (total for seat, total in enumerate(self.totals) if seat not in self.left)
        over_the_limit = any(total > self.limit for total in staying)
        return self.limit == 0 or over_the_limit or len(self.rounds) == MOST_ROUNDS

    @property
    def needs_deal(self) -> bool:
        return not self._live and not self.is_over

    @property
    def places(self) -> tuple[int, ...] | None:
        return places_by(self.scores) if self.is_over else None

    @property
    def winners(self) -> tuple[int, ...] | None:
        return first_placed(self.places)

    def parse(self, text: str) -> Move:
        if not self._live:
            raise GameOver
        return notation.read(text, self._live)

    def play(self, move: Move) -> Self:
        if not (state := self._live):
            raise GameOver
        if move not in state.legal_moves:
            raise objection(state, move)
        return replace(self, rounds=(*self.rounds[:-1], state.after(move)))

    def shuffle(self, random: Random) -> object:
        return deals.shuffle(self.mode, self.seats, random)

    def deal(self, deal: object) -> Self:
        hands, piles = deals.read(deal, self.mode, self.seats)
        leader = len(self.rounds) % self.seats
        return replace(self, rounds=(*self.rounds, Round(self.mode, hands, piles, leader)))

    def without(self, seat: int) -> Self:
        return replace(self, left=self.left | {seat})

    def view(self, seat: int | None) -> TableView | HandView:
        return self._latest_table if seat is None else self.hand(seat)

    @cached_property
    def _latest_table(self) -> TableView:
        return self.table()

    def table(self, round_number: int | None = None) -> TableView:
        """The latest round, or an earlier one as it ended."""
        rounds = self.rounds[:round_number]
        state = rounds[-1]
        return TableView(
            mode=self.mode,
            limit=self.limit,
            round_number=len(rounds),
            turn=None if state.is_over else state.turn,
            history=state.history,
            ends=state.ends,
            passes=state.passes,
            held=tuple(map(by_colour, state.hands)),
            piles=state.pile_sizes,
            totals=self._totals_of(rounds),
            revealed=state.hands if state.is_over else None,
            left=self.left,
        )

    def hand(self, seat: int) -> HandView:
        state = self.rounds[-1]
        legal = self.legal_moves if seat == self.turn else ()
        drawn, draws = _just_drawn(state, seat), _drawn_since_playing(state, seat)
        return HandView(self._latest_table, seat, state.hands[seat], legal, drawn, draws)


def _drawn_since_playing(state: Round, seat: int) -> tuple[Tile, ...]:
    own = [turn.move for turn in reversed(state.history) if turn.seat == seat]
    since = takewhile(lambda move: not isinstance(move, Play), own)
    count = sum(isinstance(move, Draw) for move in since)
    tiles = [tile for drawer, tile in state.drawn if drawer == seat]
    return tuple(tiles[len(tiles) - count :])


def _just_drawn(state: Round, seat: int) -> Tile | None:
    latest = [turn.move for turn in state.history if turn.seat == seat][-2:]
    if not any(isinstance(move, Draw) for move in latest):
        return None
    tile = [tile for drawer, tile in state.drawn if drawer == seat][-1]
    return tile if tile in state.hands[seat] else None
