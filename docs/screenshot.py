"""Takes docs/pictures/demo.png, in Chromium. The game differs from run to run.

Run: python -m docs.screenshot
"""

import tempfile
from pathlib import Path
from random import Random

from tests.support.browser import running_demo, visiting

OUT = Path(__file__).parent / "pictures" / "demo.png"
MOVES = 12


def main() -> None:
    random = Random(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        running_demo(folder) as (_, address),
        visiting(address, width=1060, height=800) as visitor,
    ):
        visitor.command("/jinme challenge", opponent="Mirror", colour="Black")
        board = visitor.message("Player 1's turn")
        for _ in range(MOVES):
            board.wait_for()
            visitor.pick(random.choice(board.get_by_role("combobox").all()))
        board.get_by_role("combobox").first.click()
        visitor.wait_until_ready()
        visitor.page.screenshot(path=OUT)


if __name__ == "__main__":
    main()
