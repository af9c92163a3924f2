"""Random Jinmetori variants that can be played."""

from bot.rules.jinme import JINME
from bot.rules.jinme.board import board_named
from bot.rules.jinme.twists import TWISTS
from bot.rules.refusals import Refusal

BOARDS = ("hex3", "hex3", "hex4", "square5", "square7", "triangle6", "triangle8", "rhombus5")
COMBINABLE = [name for name, twist in TWISTS.items() if not twist.stands_alone and name != "none"]
LONGEST_VARIANT = {
    "board": "hex6",
    "symmetry": "point",
    "scoring": "union",
    "ties": "white",
    "komi": -9,
    "twist": "+".join(COMBINABLE),
    "specials": 2,
    "holes": " ".join(f"{row}{n}" for row in "cei" for n in range(1, 8)),
    "black": " ".join(f"{row}{n}" for row in "ab" for n in range(1, 7, 2)),
    "white": " ".join(f"k{n}" for n in range(1, 7)),
}


def random_variant(random, boards=BOARDS):
    """Holes, set-up stones, twists and their number of specials, with any scoring and symmetry."""
    while True:
        board = random.choice(boards)
        names = list(board_named(board).by_name)
        random.shuffle(names)
        counts = random.choice((0, 1, 3, len(names) // 3)), random.randrange(4), random.randrange(4)
        holes, black, white = (" ".join(names.pop() for _ in range(count)) for count in counts)
        twists = random.sample(COMBINABLE, random.randint(1, len(COMBINABLE)))
        options = {
            "board": board,
            "symmetry": random.choice(("mirror", "mirror", "point")),
            "scoring": random.choice(("largest", "second", "count", "union")),
            "twist": "red" if random.random() < 0.15 else "+".join(twists),
            "specials": random.choice((0, 1, 2, 5, 9)),
            "holes": holes,
            "black": black,
            "white": white,
        }
        try:
            return JINME.unusual(JINME.complete(options))
        except Refusal:
            continue
