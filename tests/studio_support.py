"""A real studio in a folder of its own, and the gestures that the browser tests share."""

import io
import os
import signal
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from pypdf import PdfReader

import goldenrule

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
MARKUP = "<img src=x onerror=window.ran=1>"
PHONE = {"width": 390, "height": 800}


class Studio:
    def __init__(self, folder, *options, **environment):
        self._environment = environment
        self.folder, self.port, self._errors = folder, "0", folder.parent / "errors.txt"
        self._options = [*options, "--no-browser"]
        self.start()

    def start(self, is_given_the_port=True):
        """After a stop, it starts again on the same port."""
        port = ["--port", self.port] * is_given_the_port
        command = [sys.executable, "-m", "goldenrule", "studio", self.folder, *port, *self._options]
        environment = {**os.environ, **self._environment, "XDG_STATE_HOME": str(self.folder.parent / "state")}
        with self._errors.open("a") as log:
            self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment)
        self.link = self._server.stdout.readline().strip()
        self.address = self.link.partition("/?")[0]
        self.port = str(urlsplit(self.address).port)

    def stop(self):
        self._server.send_signal(signal.SIGINT)
        self._server.communicate(timeout=30)
        assert self._server.returncode == 0
        assert "Traceback" not in self._errors.read_text(), self._errors.read_text()

    def kill(self):
        self._server.kill()
        self._server.communicate()

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()


def pick(page, label, option, search=False):
    field = page.get_by_label(label, exact=True).last
    field.click()
    if search:
        field.fill(option)
    page.get_by_role("option", name=option).first.click()
    if not page.get_by_role("dialog").count():  # a list of several stays open
        page.locator(".bar").click(position={"x": 1, "y": 1})
    expect(page.get_by_role("listbox")).to_have_count(0)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def close_with(page, name):
    """Presses a button of the top dialog, and waits for it to go: until then it takes the focus back, and what is typed."""
    button = page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True).element_handle()
    button.click()
    page.wait_for_function("button => !button.isConnected", arg=button)


def unfold(page, *headings):
    """Each section is open before the next click, since it moves all that is below it."""
    for heading in headings:
        header = page.locator(".q-expansion-item .q-item", has_text=heading).first
        header.click()
        expect(header).to_have_attribute("aria-expanded", "true")


def printed(page, button):
    """The text of each sheet of paper that the button prints."""
    page.evaluate("document.querySelector('#printing')?.remove()")
    button.click()
    paper = page.context.new_page()
    paper.set_content(page.locator("#printing").get_attribute("srcdoc"))
    sheets = [" ".join(each.extract_text().split()) for each in PdfReader(io.BytesIO(paper.pdf())).pages]
    paper.close()
    return sheets


def downloaded(page, button):
    """The file's name, and its bytes."""
    with page.expect_download() as download:
        button.click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def from_menu(page, name):
    press(page, "More")
    page.locator(".q-menu").get_by_text(name).click()


def deal(page, game, seats=(), seed=1, names=(), lobby="/table"):
    page.goto(f"{lobby}?game={game}")
    expect(page.get_by_role("button", name="Deal")).to_be_enabled()
    page.get_by_label("Seed").fill(str(seed))
    pick(page, "Pace", "At once")
    for seat, who in seats:
        pick(page, f"Player {seat + 1}", who)
    for seat, name in enumerate(names):
        page.get_by_label(f"Name of player {seat + 1}").fill(name)
    press(page, "Deal")
    page.wait_for_url("**/table/*")


def link_for(page, name):
    press(page, "Invite")
    link = page.get_by_label(f"Link for {name}").input_value()
    close_with(page, "Close")
    return link


def make(page, move):
    page.locator(f'[data-move="{move}"]').click()


def hand(game, seat, seed=1):
    return [card["name"] for card in goldenrule.load(game).start(seed=seed).view(None)["zones"][f"hand[{seat}]"]]


def type_at_the_end(page, text):
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)
