"""A real studio in a folder of its own, and a real Chromium."""

import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@dataclass
class Studio:
    folder: Path
    link: str

    @property
    def address(self):
        return self.link.partition("/?")[0]

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()


def needs(what, is_there):
    if not is_there:
        (pytest.fail if os.environ.get("GOLDENRULE_NEEDS_BROWSER") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def studio(tmp_path_factory):
    needs("NiceGUI", find_spec("nicegui"))
    folder = tmp_path_factory.mktemp("outside") / "club"
    folder.mkdir()
    command = [sys.executable, "-m", "goldenrule", "studio", folder, "--port", "0", "--no-browser"]
    errors = folder.parent / "errors.txt"
    with errors.open("w") as log, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as server:
        yield Studio(folder, server.stdout.readline().strip())
        server.send_signal(signal.SIGINT)
        assert server.wait(30) == 0
    assert "Traceback" not in errors.read_text(), errors.read_text()


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    needs("Chromium", chromium)
    needs("Playwright", find_spec("playwright"))
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=QUIET) as running:
        yield running


@pytest.fixture(scope="session")
def host_browser(browser, studio):
    context = browser.new_context(base_url=studio.address)
    context.request.get(studio.link)
    return context


@pytest.fixture
def page(host_browser, studio):
    """A tab of the browser that has the studio's key. It must ask nothing of any other server."""
    page, asked, errors = host_browser.new_page(), [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    page.close()
    assert [url for url in asked if not url.startswith((studio.address, "data:", "blob:"))] == []
    assert errors == []


@pytest.fixture
def guest(browser):
    """A tab of another browser, which has no key."""
    with browser.new_context() as context:
        yield context.new_page()
