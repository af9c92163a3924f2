"""Move counts and playthroughs that pin the rules down, and the random games that they come from.

After a deliberate change of the rules, write them again: python -m tests.rules.snapshots
"""

import json
from pathlib import Path
from random import Random

from bot.rules import RULESETS
from bot.rules.game import Game
from bot.rules.records import Record

MOVE_COUNTS = Path(__file__).parent / "data" / "move_counts.jsonl"
PLAYTHROUGHS = Path(__file__).parent / "data" / "playthroughs.jsonl"
ENOUGH_SEQUENCES = 300
DEEPEST = 4

PLAYED_THROUGH = [
    ("jinme", 2, {}),
    ("jinme", 2, {"board": "square7", "scoring": "second", "ties": "white", "swap": True}),
    ("jinme", 2, {"board": "rhombus5", "symmetry": "point", "scoring": "union", "twist": "joker"}),
    ("jinme", 2, {"board": "triangle8", "scoring": "count"}),
    ("jinme", 2, {"board": "hex4", "twist": "stack"}),
    ("jinme", 2, {"board": "hex4", "twist": "red", "komi": 2}),
    ("jinme", 2, {"board": "hex5", "twist": "twin", "ties": "draw"}),
    ("jinme", 2, {"board": "square5", "twist": "move"}),
    ("jinme", 2, {"board": "hex3", "twist": "remove", "komi": -1}),
    ("domino", 2, {}),
    ("domino", 4, {}),
    ("domino", 3, {"mode": "fence"}),
    ("domino", 2, {"mode": "draw"}),
    ("domino", 3, {"mode": "block", "limit": 30}),
]


def variants():
    """Every board, variant and domino game, one at a time."""
    yield "jinme", 2, {}
    for option in RULESETS["jinme"].options:
        if option.key in ("board", "symmetry", "twist", "swap"):  # the others change no move
            yield from (("jinme", 2, {option.key: value}) for value in option.values[1:])
    for mode in ("fourset", "fence", "draw", "block"):
        yield from (("domino", seats, {"mode": mode}) for seats in (2, 4))


def random_game(name, seats, chosen, random):
    """The game at every ply. Two moves in three are among the shortest, so specials last."""
    ruleset = RULESETS[name]
    game = Game.begin(ruleset, ruleset.complete(chosen), seats)
    while not game.outcome:
        if game.needs_deal:
            game = game.deal(game.position.shuffle(random))
        yield game
        moves = sorted(map(str, game.legal_moves))
        if name == "jinme" and random.random() < 2 / 3:
            moves = [move for move in moves if len(move) <= 3] or moves
        game = game.play(game.parse(random.choice(moves)))
    yield game


def sequences(position, length):
    """How many sequences of so many legal moves begin here."""
    if length == 1:
        return len(position.legal_moves)
    return sum(sequences(position.play(move), length - 1) for move in position.legal_moves)


def move_counts(position):
    counts = [sequences(position, 1)]
    while counts[-1] < ENOUGH_SEQUENCES and len(counts) < DEEPEST:
        counts.append(sequences(position, len(counts) + 1))
    return counts


def described(games):
    """The seat to move, the number of legal moves and the scores at each ply, and who won."""
    plies = [[game.turn, len(game.legal_moves), *game.position.scores] for game in games]
    return {"plies": plies, "winners": list(games[-1].outcome.winners)}


def _line(game, **facts):
    record = Record.of(game, "ABCD"[: game.seats]).to_json()
    record["rules"] = game.ruleset.unusual(game.options)
    return json.dumps({"record": record, **facts}, separators=(",", ":")) + "\n"


def main():
    with MOVE_COUNTS.open("w") as lines:
        for variant in variants():
            games = list(random_game(*variant, Random(str(variant))))
            game = games[0 if variant[2].get("swap") else len(games) // 2]
            lines.write(_line(game, sequences=move_counts(game.position)))
    with PLAYTHROUGHS.open("w") as lines:
        for variant in PLAYED_THROUGH:
            games = list(random_game(*variant, Random(str(variant))))
            lines.write(_line(games[-1], **described(games)))


if __name__ == "__main__":
    main()
