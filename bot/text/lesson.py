"""What a lesson is made of. Its words are marked with `later`."""

from dataclasses import dataclass

from bot.rules.protocol import Move, Position


@dataclass(frozen=True)
class Answer:
    """A move on offer. If it is illegal, the rules say why, and the remark adds to that."""

    move: Move
    remark: str = ""
    right: bool = False
    reply: Move | None = None  # how the opponent punishes it


@dataclass(frozen=True)
class Step:
    title: str
    explanation: str
    task: str
    position: Position  # with the learner to move, in seat 0
    answers: tuple[Answer, ...]
    marked: bool = True  # off where the picture's marks for legal moves would give the answer


@dataclass(frozen=True)
class Lesson:
    name: str
    steps: tuple[Step, ...]
    farewell: str
