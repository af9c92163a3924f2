"""Times the standard game's search and drawing, by turns with another checkout's.

Run: python -m benchmarks.standard_speed CHECKOUT [--rounds N]
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path

# For each line that it is sent: a move's CPU time, and its picture's, at each of the positions.
IN_A_CHECKOUT = """
import json, sys
from random import Random
from time import process_time
from bot.ai.jinme import choose
from bot.render import jinme
from bot.render.look import Look
from bot.rules.jinme import start
from bot.text.language import language_for

def timed(work):
    began = process_time()
    return work(), process_time() - began

random, positions, look = Random(0), [start()], Look(language_for())
while positions[-1].mover is not None:
    positions.append(positions[-1].play(random.choice(positions[-1].legal_moves)))
for _ in sys.stdin:
    moves, search = zip(*(timed(lambda: str(choose(p, "hard", 1))) for p in positions[:-1:2]))
    drawing = [timed(lambda: jinme.board(p, look).png())[1] for p in positions]
    print(json.dumps({"moves": moves, "search": search, "drawing": drawing}), flush=True)
"""


def start_in(checkout: Path) -> subprocess.Popen[str]:
    command, pipe = [sys.executable, "-c", IN_A_CHECKOUT], subprocess.PIPE
    return subprocess.Popen(command, cwd=checkout, stdin=pipe, stdout=pipe, text=True)


def one_round(process: subprocess.Popen[str]) -> dict[str, list]:
    assert process.stdin and process.stdout
    print(file=process.stdin, flush=True)
    return json.loads(process.stdout.readline())


def least(rounds: tuple[dict[str, list], ...], work: str) -> float:
    """Each position's quickest round, since other work on the machine only ever adds time."""
    return sum(map(min, zip(*(times[work] for times in rounds), strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    with start_in(Path.cwd()) as here, start_in(args.checkout) as there:
        rounds = [(one_round(here), one_round(there)) for _ in range(args.rounds)]
    ours, theirs = zip(*rounds, strict=True)
    print("Same moves:", ours[0]["moves"] == theirs[0]["moves"])
    for work in ("search", "drawing"):
        new, old = least(ours, work), least(theirs, work)
        print(f"{work}: {1e3 * new:.0f} ms against {1e3 * old:.0f} ms, {new / old:.3f} of the time")


if __name__ == "__main__":
    main()
