"""Takes docs/pictures/demo.png, in Chromium. The game differs from run to run.

Run: python -m docs.screenshot
"""

import tempfile
from pathlib import Path
from random import Random

from tests.support.browser import running_demo, visiting

OUT = Path(__file__).parent / "pictures" / "demo.png"
ROWS = "edfcgbhedfcg"  # of Black's moves


def main() -> None:
    random = Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        running_demo(folder) as (_, address),
        visiting(address, width=1060, height=720) as visitor,
    ):
        visitor.command("/jinme challenge", opponent="Mirror", colour="Black")
        for row in ROWS:
            board = visitor.board()
            if row in (offered := visitor.offered(board, r"^[a-i]\d?$", until="Rematch")):
                visitor.tap(row, board)
            elif len(offered[0]) == 1:
                visitor.tap(offered[0], board)
            visitor.tap(random.choice(visitor.offered(board, r"^[a-i]\d$", until="Rematch")), board)
        visitor.message("Player 1's turn").wait_for()
        visitor.wait_until_ready()
        visitor.page.screenshot(path=OUT)


if __name__ == "__main__":
    main()
