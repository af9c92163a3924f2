"""Takes docs/pictures/editor.png in the demo, with the machine's own fonts.

Run: python -m docs.photograph_editor
"""

import io
import tempfile

from PIL import Image
from playwright.sync_api import Page, expect

from docs.photograph_page import HEIGHT, SCALE, WIDTH, save_side_by_side
from tests.support.browser import running_demo, visiting

HOLES = "a1 d4"
ASYMMETRIC = "f1 f2 f3 e4"


def photograph(page: Page) -> list[Image.Image]:
    def shot() -> Image.Image:
        return Image.open(io.BytesIO(page.screenshot(animations="disabled")))

    def mark(tool: str, cells: str) -> None:
        page.get_by_role("radio", name=tool).tap()
        for cell in cells.split():
            page.locator(f"[data-cell={cell}]").tap()

    page.get_by_role("combobox", name="Board").select_option("hex4")
    mark("Hole", HOLES)
    mark("Black", ASYMMETRIC)
    expect(page.locator(".verdict")).to_be_visible()
    refused = shot()
    mark("Black", ASYMMETRIC)
    for twist in ("move", "stack"):
        page.locator(f"[value={twist}]").tap()
    page.get_by_role("combobox", name="Uses of each special").select_option("2")
    expect(page.locator("#terms")).to_contain_text("2 times")
    page.locator("#rules").evaluate("(rules) => rules.scrollIntoView()")
    options = shot()
    page.get_by_role("button", name="Save").tap()
    page.keyboard.type("Ring\n")
    expect(page.locator("#steps")).to_be_visible()
    return [refused, options, shot()]


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        running_demo(folder) as (_, address),
        visiting(address) as visitor,
    ):
        visitor.command("/jinme variant edit")
        link = visitor.page.get_by_role("link", name="Open the editor").get_attribute("href")
        page = visitor.page.context.browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, device_scale_factor=SCALE, has_touch=True
        )
        page.goto(link)
        save_side_by_side(photograph(page), "editor.png")


if __name__ == "__main__":
    main()
