"""A Jinmetori position, and the order of turns."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from random import Random
from typing import NoReturn, Self

from bot.rules.jinme import notation
from bot.rules.jinme.board import Board, Cells
from bot.rules.jinme.refusals import Asymmetric, MustPlace, NotInThisGame, Taken, TooLateToSwap
from bot.rules.jinme.rules import Rules
from bot.rules.jinme.scoring import Standing, Verdict, judge
from bot.rules.jinme.stones import PASS, PLACE, SWAP, Colour, Move, Stones
from bot.rules.jinme.twists import Twist
from bot.rules.protocol import first_placed
from bot.rules.refusals import GameOver, RecordError, Refusal


@dataclass(frozen=True, slots=True)
class LastMove:
    colour: Colour
    move: Move
    kept_turn: bool = False
    skipped: tuple[Colour, ...] = ()  # who could not move afterwards


@dataclass(frozen=True)
class Position:
    rules: Rules
    twists: tuple[Twist, ...] = (Twist(),)
    stones: Stones = field(default_factory=Stones)
    mover: Colour | None = Colour.BLACK
    ply: int = 0
    swapped: bool = False
    idle_turns: int = 0  # passes and skips in a row
    last: LastMove | None = None

    forced_move = None
    needs_deal = False

    @property
    def opening(self) -> Self:
        """The position with which this game began."""
        twists = tuple(type(twist)() for twist in self.twists)
        return type(self)(self.rules, twists, self.rules.set_up)

    @property
    def board(self) -> Board:
        return self.rules.board

    @property
    def empty(self) -> Cells:
        return self.board.everywhere ^ self.stones.occupied

    def seat_of(self, colour: Colour) -> int:
        return colour ^ self.swapped

    def colour_of(self, seat: int) -> Colour:
        return Colour(seat ^ self.swapped)

    @property
    def turn(self) -> int | None:
        return None if self.mover is None else self.seat_of(self.mover)

    @property
    def mid_turn(self) -> bool:
        return self.last is not None and self.last.kept_turn and not self.last.skipped

    @property
    def is_extra_move(self) -> bool:
        """Whether the stone just placed has earned its colour another move."""
        last = self.last
        return bool(last and last.kept_turn and last.move.bits & self.stones.of(last.colour))

    def groups(self, colour: Colour) -> tuple[Cells, ...]:
        """The connected groups of a colour's own stones."""
        return _groups(self.board, self.stones.of(colour))

    def placements(self, colour: Colour) -> Cells:
        """Where a colour could place an ordinary stone."""
        if colour not in self._placements:
            self._placements[colour] = self.twists[0].placements(self, colour)
        return self._placements[colour]

    def specials(self, colour: Colour) -> Iterator[Move]:
        for twist in self.twists:
            yield from twist.specials(self, colour)

    @property
    def special_verbs(self) -> list[str]:
        """Those of the specials that the mover may play now."""
        return list(dict.fromkeys(m.verb for m in self.legal_moves if m.cells and m.verb != PLACE))

    def specials_left(self, colour: Colour) -> dict[str, int]:
        """By verb, for each special that this game has."""
        return {t.name: t.specials_left(self, colour) for t in self.twists if t.special_cells}

    @cached_property
    def _placements(self) -> dict[Colour, Cells]:
        return {}

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """Placements in reading order, then specials, `pass` and `swap`."""
        if self.mover is None:
            return ()
        cells = self.board.cells_in(self.placements(self.mover))
        moves = [Move(PLACE, (cell,)) for cell in cells]
        moves += self.specials(self.mover)
        if not cells:
            moves.append(PASS)
        if self.rules.swap and self.ply == 1:
            moves.append(SWAP)
        return tuple(moves)

    @cached_property
    def standings(self) -> tuple[Standing, Standing]:
        """Black's, then White's."""
        return self._best_standing(Colour.BLACK), self._best_standing(Colour.WHITE)

    def _best_standing(self, colour: Colour) -> Standing:
        readings = dict.fromkeys(self.twists[0].readings(self, colour))
        komi = self.rules.komi_for(colour)
        standings = (self.rules.standing(reading, self.stones, komi) for reading in readings)
        return max(standings, key=lambda standing: (standing.score, standing.areas))

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(self.standings[self.colour_of(seat)].score for seat in (0, 1))

    @property
    def verdict(self) -> Verdict | None:
        return judge(*self.standings, self.rules.ties) if self.mover is None else None

    @property
    def places(self) -> tuple[int, ...] | None:
        if (verdict := self.verdict) is None:
            return None
        return tuple(int(verdict.winner is self.colour_of(seat).other) for seat in (0, 1))

    @property
    def winners(self) -> tuple[int, ...] | None:
        return first_placed(self.places)

    def parse(self, text: str) -> Move:
        move = notation.read(text, self.board)
        self._check(move)
        return move

    def play(self, move: Move) -> Self:
        colour = self._check(move)
        moved = replace(self, ply=self.ply + 1, idle_turns=0, last=LastMove(colour, move))
        if move == SWAP:
            return replace(moved, swapped=True)
        if move == PASS:
            return moved._offer_turn(LastMove(colour, move), self.idle_turns + 1)
        stones = self.stones.toggled(colour, move.bits)
        for twist in self.twists:
            stones = twist.stones_after(self, colour, move, stones)
        moved = replace(moved, stones=stones)
        moved = replace(moved, twists=tuple([t.after(moved, colour, move) for t in self.twists]))
        kept_turn = any(twist.keeps_turn(moved, colour, move) for twist in self.twists)
        return moved._offer_turn(LastMove(colour, move, kept_turn), idle_turns=0)

    def _offer_turn(self, last: LastMove, idle_turns: int) -> Self:
        colour = last.colour if last.kept_turn else last.colour.other
        while idle_turns < 2 and not self._can_move(colour):
            last = replace(last, skipped=(*last.skipped, colour))
            colour, idle_turns = colour.other, idle_turns + 1
        mover = colour if idle_turns < 2 else None
        return replace(self, mover=mover, idle_turns=idle_turns, last=last)

    def _can_move(self, colour: Colour) -> bool:
        return bool(self.placements(colour)) or any(self.specials(colour))

    def _check(self, move: Move) -> Colour:
        """The colour that may play the move. Raises the cause if it is illegal."""
        if self.mover is None:
            raise GameOver
        if move.verb == PLACE and move.bits & self.placements(self.mover):
            return self.mover
        if move not in self.legal_moves:
            raise self._refusal(self.mover, move)
        return self.mover

    def _refusal(self, colour: Colour, move: Move) -> Refusal:
        if move == PASS:
            return MustPlace()
        if move == SWAP and self.rules.swap:
            return TooLateToSwap()
        for twist in self.twists:
            if move.verb == twist.name:
                return twist.refuse(self, colour, move)
        if move.verb != PLACE:
            return NotInThisGame(move.verb)
        if not move.bits & self.empty:
            return Taken(move.cells[0])
        shape = self.rules.joined(self.groups(colour), move.bits)
        if self.rules.symmetry.holds(shape):  # so it fails only with the red stones that it needs
            shape = self.rules.joined(self.standings[colour].territories, move.bits)
        return Asymmetric(move.cells[0], shape, self.rules.symmetry.name)

    def shuffle(self, random: Random) -> NoReturn:
        raise RecordError("Jinmetori has no deals")

    def deal(self, deal: object) -> NoReturn:
        raise RecordError("Jinmetori has no deals")

    def without(self, seat: int) -> Self:
        return self

    def view(self, seat: int | None) -> Self:
        """Nothing is hidden."""
        return self


@lru_cache(maxsize=1 << 10)
def _groups(board: Board, cells: Cells) -> tuple[Cells, ...]:
    return board.groups(cells)
