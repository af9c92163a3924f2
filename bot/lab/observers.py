"""What the lab must know of each game, beyond the rules' protocol."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import Any

from bot.rules import domino, jinme
from bot.rules.game import Game
from bot.rules.jinme.copying import flips_of


class Observer:
    """Measures any game through the protocol. A subclass uses what it knows of its own game."""

    def standings(self, position: Any) -> tuple[int, ...]:
        """A number for each seat, which is highest for the seat that leads."""
        return tuple(position.scores)

    def uses(self, game: Game) -> dict[str, bool]:
        """Each twist that the rules offer, and whether this finished game saw it."""
        return {}

    def identity(self, game: Game) -> Hashable:
        """The same for games that are copies of each other."""
        return repr(game.deals), *(str(ply.move) for ply in game.plies)


class JinmeObserver(Observer):
    def uses(self, game: Game) -> dict[str, bool]:
        end = game.position
        assert isinstance(end, jinme.Position)
        uses = {"swap": end.swapped} if end.rules.swap else {}
        for twist in end.twists:
            if twist.special_cells:
                uses[twist.name] = any(move.verb == twist.name for move in _jinme_moves(game))
            elif twist.name == "stack":
                uses[twist.name] = bool(end.stones.double)
            elif twist.name == "twin":
                uses[twist.name] = not all(ply.begins_turn for ply in game.plies)
        return uses

    def identity(self, game: Game) -> Hashable:
        """A game that is turned or mirrored with the board is a copy."""
        assert isinstance(game.position, jinme.Position)
        return _least_image(game.position.opening, _jinme_moves(game))


class DominoObserver(Observer):
    def standings(self, position: domino.Position) -> tuple[int, ...]:
        """The scores as they would be if the round ended now."""
        state = position.rounds[-1]
        if state.is_over:
            return position.scores
        hands = zip(position.scores, state.hands, strict=True)
        return tuple(score - domino.penalty(hand) for score, hand in hands)

    def uses(self, game: Game) -> dict[str, bool]:
        mode, moves = game.options["mode"], [ply.move for ply in game.plies]
        uses = {}
        if mode in ("fence", "fourset"):
            uses["pair"] = any(isinstance(move, domino.Pair) for move in moves)
        if mode == "fourset":
            alone = domino.Opening | domino.Single
            uses["spinner"] = any(isinstance(move, alone) and move.spinner for move in moves)
        return uses


def observer_of(game: str) -> Observer:
    return {"jinme": JinmeObserver, "domino": DominoObserver}.get(game, Observer)()


def _jinme_moves(game: Game) -> list[jinme.Move]:
    return [ply.move for ply in game.plies if isinstance(ply.move, jinme.Move)]


def distinct_openings(opening: jinme.Position) -> list[jinme.Move]:
    """The legal first moves, counting turned and mirrored copies once."""
    return list({_least_image(opening, [move]): move for move in opening.legal_moves}.values())


def _least_image(opening: jinme.Position, moves: Sequence[jinme.Move]) -> Hashable:
    board, stones = opening.board, opening.stones
    marked = [board.cells_in(cells) for cells in (opening.empty, stones.black, stones.white)]
    return min(
        tuple((move.verb, *(image[cell] for cell in move.cells)) for move in moves)
        for image in _board_symmetries(board)
        if all({image[c] for c in cells} == {(c.x, c.y) for c in cells} for cells in marked)
    )


@lru_cache(maxsize=8)
def _board_symmetries(board: jinme.Board) -> list[dict[jinme.Cell, tuple[int, int]]]:
    """Where each cell goes, for each way of laying the board on itself by one flip or two."""
    flips = flips_of(board)
    once = [{cell: flip(cell.x, cell.y) for cell in board.cells} for flip in flips]
    twice = [{cell: flips[0](*at) for cell, at in image.items()} for image in once]
    return once + twice or [{cell: (cell.x, cell.y) for cell in board.cells}]
