"""The demo in its own process, and a visitor who uses it in Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.compiled import compile_search

PATIENCE = 60  # seconds; only a failure waits this long

_SEEDED = """
import random, sys, bot.app, bot.cli
bot.app.SystemRandom = lambda: random.Random({seed})
sys.exit(bot.cli.main())
"""
_PICTURES = ".media-lightbox-trigger > img"
_CONTROLS = ".component-button, .select-trigger"
_ALL_TEXT = "() => document.getElementById('channel-message-list').textContent"
_OUT_OF_VIEW = """(message, selector) => {
    const view = document.getElementById("channel-timeline").getBoundingClientRect();
    return [...message.querySelectorAll(selector)].flatMap((part) => {
        const { top, bottom, right } = part.getBoundingClientRect();
        const by = Math.max(view.top - top, bottom - view.bottom, right - view.right);
        return by > 1 ? [`${part.innerText || "a picture"}, by ${Math.round(by)} px`] : [];
    });
}"""


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


needs_chromium = pytest.mark.skipif(
    not find_chromium() and not os.environ.get("CI"), reason="no Chromium on PATH"
)


@contextmanager
def running_demo(folder, arguments=("demo", "--no-browser"), seed=None, **variables):
    """Gives the process and its address. It runs in the folder, without our own settings."""
    compile_search()
    program = ("-m", "bot") if seed is None else ("-c", _SEEDED.format(seed=seed))
    ours = ("DISCORD_TOKEN", "MIRRORFENCE_")
    environment = {k: v for k, v in os.environ.items() if not k.upper().startswith(ours)}
    with subprocess.Popen(
        [sys.executable, *program, *arguments],
        cwd=folder,
        env=environment | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as demo:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in demo.stdout)
            address = next(filter(None, addresses), None)
            assert address, demo.stderr.read()
            yield demo, address[0]
        finally:
            demo.terminate()
            try:
                demo.wait(PATIENCE)
            finally:
                demo.kill()


@contextmanager
def visiting(address, width=390, height=720, locale="en-US"):
    """On a phone's screen, by default. The demo speaks the browser's language, such as `ja`."""
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": width, "height": height}, locale=locale)
        page.set_default_timeout(PATIENCE * 1000)
        script_errors = []
        page.on("pageerror", script_errors.append)
        page.goto(address)
        yield Visitor(page)
        browser.close()
    assert not script_errors


class Visitor:
    """Messages, buttons and menus are Playwright locators, so they follow edits."""

    def __init__(self, page):
        self.page = page
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    def message(self, text):
        """The latest message with this text, or pattern."""
        return self.page.locator(".channel-message", has_text=text).last

    def board(self):
        """The latest message with a picture: a board, a table or a hand."""
        return self.page.locator(".channel-message", has=self.page.locator(_PICTURES)).last

    def become(self, player):
        seats = self.page.get_by_label("Viewing as")
        seats.select_option(seats.locator("option", has_text=player).get_attribute("value"))
        self.wait_until_ready()

    def skip(self, span):
        """`A minute`, `An hour` or `A day`."""
        self.page.locator("#skip").select_option(label=span)
        expect(self.page.locator("#skipped-to")).to_contain_text("UTC")
        self.wait_until_ready()

    def tab(self, name):
        """`#games`, `DM`, or part of a thread's name: the newest that has it."""
        return self.page.locator("#tabs button", has_text=name).first

    def go_to(self, name):
        self.tab(name).click()
        expect(self.tab(name)).to_have_attribute("aria-current", "page")
        self.wait_until_ready()

    def expect_unread(self, name, is_unread=True):
        marked = self.tab(name).and_(self.page.locator("[aria-description]"))
        expect(marked).to_have_count(int(is_unread))

    def offered(self, message, labels, until):
        """Waits for buttons whose labels match that pattern, and returns those labels.

        Returns none once the message matches `until`, as it does when its game is over.
        """
        buttons = message.locator(".component-button:enabled", has_text=re.compile(labels))
        is_over = message.filter(has_text=re.compile(until))
        while True:
            expect(buttons.or_(is_over).first).to_be_attached()
            self.wait_until_ready()
            if is_over.count():
                return []
            if found := buttons.all_inner_texts():
                return found

    def click(self, label, message=None):
        """The button on that message, or else the latest with that label. It may scroll."""
        (message or self.page).get_by_role("button", name=label, exact=True).last.click()
        self.wait_until_ready()

    def tap(self, label, message):
        """As `click`, but fails if the player would have to scroll, and waits for an effect."""
        self.expect_in_view(message)
        before = self.page.evaluate(_ALL_TEXT)
        self.click(label, message)
        self.page.wait_for_function(f"(before) => ({_ALL_TEXT})() !== before", arg=before)
        self.wait_until_ready()

    def expect_in_view(self, message):
        """The message has a picture and controls, and all of them are wholly on the screen."""
        expect(message.locator(_PICTURES).first).not_to_have_js_property("naturalWidth", 0)
        expect(message.locator(_CONTROLS).first).to_be_visible()
        self.wait_until_ready()
        hidden = message.evaluate(_OUT_OF_VIEW, f"{_PICTURES}, {_CONTROLS}")
        assert not hidden, f"out of view: {hidden}"

    def command(self, name, /, **options):
        """Types it, gives each option its value, and presses Enter."""
        self.begin_command(name, **options)
        self._send()

    def begin_command(self, name, /, **options):
        """Where an option suggests values, picks the first that has the given words."""
        self.page.locator("#channel-composer-input").fill(name)
        self._suggestion(name).click()
        for option, value in options.items():
            field = self.page.locator(f".command-option-input[data-option='{option}']")
            if not field.count():
                self.page.locator(".command-ghost").click()
                self._suggestion(re.compile(f"^{option}")).click()
            field.fill(str(value))
            if field.get_attribute("role") == "combobox":
                self._suggestion(str(value)).click()
                expect(self.page.locator(".command-row :focus")).to_have_count(1)
        self.wait_until_ready()

    def type_command(self, name, argument):
        """By the keyboard alone."""
        self.page.locator("#channel-composer-input").fill(name)
        self._suggestion(name).wait_for()
        self.page.keyboard.press("Enter")
        self._suggestion(None).wait_for()
        self.page.keyboard.type(argument)
        self.page.get_by_text(f"options matching {argument}").wait_for()
        self._suggestion(argument).wait_for()
        self.wait_until_ready()
        self._send()

    def pick(self, menu, label=None):
        """Picks that option, or else the first. Returns its label."""
        menu.click()
        option = self._suggestion(label)
        option.wait_for()
        self.wait_until_ready()
        picked = option.inner_text().splitlines()[0]
        option.click()
        self.wait_until_ready()
        return picked

    def _send(self):
        self.page.keyboard.press("Enter")
        expect(self.page.locator(".command-chip")).to_have_count(0)
        self.wait_until_ready()

    def _suggestion(self, text):
        listed = self.page.locator("#channel-layout [role=option], .select-list [role=option]")
        return listed.filter(visible=True, has_text=text).first
