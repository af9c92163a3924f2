"""Takes docs/pictures/demo.png, in Chromium. The game differs from run to run.

Run: python -m docs.screenshot
"""

import re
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
            visitor.message("Player 1's turn").wait_for()
            visitor.go_to("DM")  # so that the channel has nothing but the board
            visitor.begin_command("/jinme move")
            visitor.page.keyboard.type(row)
            cells = visitor.page.locator(".command-suggestion", has_text=re.compile(f"^{row}"))
            visitor.page.get_by_text(f"options matching {row}").wait_for()
            cells.first.wait_for()
            random.choice(cells.all()).click()
            visitor.click("Send")
            visitor.go_to("#games")
        visitor.message("Player 1's turn").wait_for()
        visitor.wait_until_ready()
        visitor.page.screenshot(path=OUT)


if __name__ == "__main__":
    main()
