"""The demo in its own process, and a visitor who uses it in Chromium."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

PATIENCE = 60  # seconds; only a failure waits this long


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def running_demo(folder, arguments=("demo", "--no-browser"), **variables):
    """Gives the process and its address. It runs in the folder, without our own settings."""
    ours = ("DISCORD_TOKEN", "MIRRORFENCE_")
    environment = {k: v for k, v in os.environ.items() if not k.upper().startswith(ours)}
    with subprocess.Popen(
        [sys.executable, "-m", "bot", *arguments],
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
def visiting(address, width=1100, height=900):
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(address)
        yield Visitor(page)
        browser.close()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.wait_until_ready()

    def wait_until_ready(self):
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    def message(self, text):
        """The latest message with this text."""
        return self.page.locator(".channel-message", has_text=text).last

    def become(self, player):
        self.page.get_by_label("Viewing as").select_option(label=player)
        self.wait_until_ready()

    def click(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()
        self.wait_until_ready()

    def command(self, name, **options):
        """Types it, and picks each option's value from the suggestions."""
        self.page.locator("#channel-composer-input").fill(name)
        self._suggestion(name).click()
        for option, value in options.items():
            self.page.locator(".command-ghost").click()
            self._suggestion(option).click()
            self.page.keyboard.type(value)
            self._suggestion(value).click()
        self.wait_until_ready()
        if options:
            self.click("Send")
        else:
            self.page.locator(".command-chip").press("Enter")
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
        self.page.keyboard.press("Enter")

    def pick(self, menu, label=None):
        """Picks that option, or else the first. Returns its label."""
        menu.click()
        option = self._suggestion(label)
        picked = option.inner_text().splitlines()[0]
        option.click()
        self.wait_until_ready()
        return picked

    def _suggestion(self, text):
        listed = self.page.locator("#channel-layout [role=option], .select-list [role=option]")
        return listed.filter(visible=True, has_text=text).first
