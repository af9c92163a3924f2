"""All that one seat knows of a round, in the form that the compiled search works on."""

from dataclasses import dataclass, field
from random import Random

import numpy as np

from bot.ai.bitsets import words_of
from bot.ai.domino.engine.guesses import GUESS, MOST_CLUES
from bot.ai.domino.engine.moves import move_code
from bot.ai.domino.engine.playouts import SEEN, make_move, rate_moves, try_moves
from bot.ai.domino.engine.rounds import MOST_SEATS, ROUND, Array
from bot.ai.domino.engine.tiles import SET_SIZE, tables_of, tile_code, tile_set
from bot.ai.domino.engine.values import STANDING, Standing
from bot.ai.domino.weights import fitted, policy_with, trained
from bot.rules.domino import Draw, HandView, Mode, Move, Play, TableView
from bot.rules.domino.position import MOST_ROUNDS

_WARMING_REVISIONS = 40  # for each hidden tile, before the first guess is used


@dataclass
class _Held:
    """A tile in a rival's hand, of which only the colour shows until it is laid."""

    colour: int
    first_clue: int = 0  # how many plays its owner had made before holding it
    cannot_be: int = 0  # a bit for each tile that its owner's draws and passes rule out


@dataclass
class _Rival:
    hand: list[_Held]
    clues: list[tuple[Array, int]] = field(default_factory=list)  # a round, and the play made

    def lay(self, tile: int, seat: int) -> None:
        """Takes it for the oldest tile that it can have been, which rules out least later."""
        alike = [held for held in self.hand if held.colour == tile >> 5]
        if all(held.cannot_be >> tile & 1 for held in alike):  # so an earlier pass was a bluff
            for held in self.hand:
                held.cannot_be = 0
        held = next(held for held in alike if not held.cannot_be >> tile & 1)
        self.hand.remove(held)
        words = np.array(words_of([tile]))
        for state, _ in self.clues[held.first_clue :]:
            state["hands"][0, seat] |= words


class Knowledge:
    """With `revisions`, guesses also heed what rivals chose to play. More mix them better."""

    def __init__(self, view: HandView, random: Random, revisions: int = 0) -> None:
        table = view.table
        self._mode, self._random, seats = table.mode, random, len(table.held)
        self._revisions = revisions * (seats - 1)
        self.tables, self.standing = tables_of(table.mode), standing_of(table)
        self.policy = policy_with(fitted(table.mode, seats)["weights"])
        self.rounds = undealt_rounds(table.mode, seats, 3)
        self.guess = np.zeros(1, GUESS)[0]
        self._clues = np.zeros((MOST_SEATS, MOST_CLUES), ROUND)
        rivals = self._replay(view)
        self.rounds[SEEN]["hands"][view.seat] = tile_set(table.mode, view.hand)
        self._note(view, rivals)

    def use_network(self) -> None:
        """Has the network make the seat's own later plays in every playout."""
        state, network = self.rounds[SEEN], self.policy["network"]
        if fields := trained(self._mode, int(state["seats"])):
            for name, value in {**fields, "seat": state["turn"]}.items():
                network[name] = value

    def scores(self) -> dict[int, int]:
        """The heuristics' score of each play or draw, by its code."""
        total = rate_moves(self.tables, self.policy, self.rounds[SEEN])
        moves, scores = self.policy["moves"][:total], self.policy["scores"][:total]
        return dict(zip(moves.tolist(), scores.tolist(), strict=True))

    def play_out(self, moves: list[Move], deals: int) -> tuple[Array, Array]:
        """The seat's chances and worths, by deal and move. Every move meets the same deals."""
        if self._revisions and not self.guess["is_dealt"]:
            self._try([], 1, _WARMING_REVISIONS * int(self.guess["hidden_counts"].sum()))
        results = self._try(moves, deals, self._revisions)
        return results[..., 0], results[..., 1]

    def _try(self, moves: list[Move], deals: int, revisions: int) -> Array:
        codes = np.array([move_code(self._mode, move) for move in moves], np.int64)
        penalties, results = np.zeros(MOST_SEATS, np.int64), np.zeros((deals, len(moves), 2))
        try_moves(
            *(self.tables, self.policy, self.standing, self.rounds, self.guess, self._clues),
            *(revisions, self._random.getrandbits(32), codes, penalties, results),
        )
        return results

    def _replay(self, view: HandView) -> dict[int, _Rival]:
        """Brings the round up to date with no tile in any hand, and follows the rivals' tiles."""
        mode, history, state = self._mode, view.table.history, self.rounds[SEEN]
        dealt = [*range(len(mode.colours))] * mode.dealt_of_each_colour(state["seats"])
        others = (seat for seat in range(state["seats"]) if seat != view.seat)
        rivals = {seat: _Rival([*map(_Held, dealt)]) for seat in others}
        state["turn"] = history[0].seat if history else view.seat
        for turn in history:
            move, code = turn.move, move_code(mode, turn.move)
            rival = rivals.get(turn.seat)
            if rival and isinstance(move, Play):
                if self._revisions:
                    rival.clues.append((self.rounds[[SEEN]], code))
                for tile in move.tiles:
                    rival.lay(tile_code(mode, tile), turn.seat)
            elif rival and self._seems_stuck(move):
                low, high = np.bitwise_or.reduce(self._fitting()).tolist()
                for held in rival.hand:
                    held.cannot_be |= low | high << 64
                if isinstance(move, Draw):
                    rival.hand.append(_Held(mode.colours.index(move.colour), len(rival.clues)))
            make_move(self.tables, state, code)
            state["hands"] = 0
        return rivals

    def _seems_stuck(self, move: Move) -> bool:
        """Only a player with a play may pass instead of drawing."""
        state = self.rounds[SEEN]
        may_draw = self.tables["has_draws"] and state["pile_sizes"].any() and not state["has_drawn"]
        return isinstance(move, Draw) or not may_draw

    def _fitting(self) -> Array:
        state = self.rounds[SEEN]
        return self.tables["fits"][state["ends"][: state["end_count"]]]

    def _note(self, view: HandView, rivals: dict[int, _Rival]) -> None:
        guess, mode = self.guess, self._mode
        laid = (tile for play in view.table.plays for tile in play.tiles)
        seen = {tile_code(mode, tile) for tile in (*view.hand, *laid)}
        for seat, rival in rivals.items():
            guess["clue_counts"][seat] = min(len(rival.clues), MOST_CLUES)
            for index, (state, play) in enumerate(rival.clues[-MOST_CLUES:]):
                self._clues[seat, index], guess["clue_plays"][seat, index] = state[0], play
        for colour in range(len(mode.colours)):
            unseen = sorted({*range(32 * colour, 32 * colour + SET_SIZE)} - seen)
            bits = sum(1 << tile for tile in unseen)
            hidden = [(s, h) for s in rivals for h in rivals[s].hand if h.colour == colour]
            # The most restricted tiles are guessed first, while some that suit them are left.
            hidden.sort(key=lambda owned: -(owned[1].cannot_be & bits).bit_count())
            guess["unseen"][colour, : len(unseen)] = unseen
            guess["unseen_counts"][colour] = len(unseen)
            guess["hidden_counts"][colour] = len(hidden)
            for place, (seat, held) in enumerate(hidden):
                dropped = max(0, len(rivals[seat].clues) - MOST_CLUES)
                guess["owners"][colour, place] = seat
                guess["first_clues"][colour, place] = held.first_clue - dropped
                if held.cannot_be:
                    ruled_out = [tile for tile in unseen if held.cannot_be >> tile & 1]
                    guess["cannot_be"][colour, place] = words_of(ruled_out)


def undealt_rounds(mode: Mode, seats: int, count: int) -> Array:
    """Rounds as they begin, but with no tile named in any hand or pile."""
    rounds, colours = np.zeros(count, ROUND), len(mode.colours)
    each = mode.dealt_of_each_colour(seats)
    rounds["seats"], rounds["unlaid"] = seats, tables_of(mode)["everything"]
    rounds["held"][:, :seats, :colours], rounds["hand_sizes"][:, :seats] = each, each * colours
    rounds["pile_sizes"][:, :colours] = SET_SIZE - seats * each
    return rounds


def standing_of(table: TableView) -> Standing:
    standing, seats = np.zeros(1, STANDING)[0], len(table.held)
    fit = fitted(table.mode, seats)
    standing["seats"], standing["limit"] = seats, table.limit
    standing["totals"][:seats] = table.totals
    standing["has_left"][list(table.left)] = True
    standing["rounds_left"] = MOST_ROUNDS - table.round_number if table.limit else 0
    standing["swing"], standing["pace"] = fit["swing"], fit["pace"]
    return standing
