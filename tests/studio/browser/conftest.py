"""A studio for each file of tests, and a real Chromium."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def needs(what, is_there):
    if not is_there:
        (pytest.fail if os.environ.get("GOLDENRULE_NEEDS_BROWSER") else pytest.skip)(f"{what} is not installed")


@pytest.fixture(scope="session")
def has_nicegui():
    needs("NiceGUI", find_spec("nicegui"))


@pytest.fixture(scope="session")
def nginx():
    found = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    needs("nginx", found)
    return found


@pytest.fixture(scope="module")
def studio(tmp_path_factory, has_nicegui):
    from studio_support import Studio

    running = Studio(tmp_path_factory.mktemp("outside") / "club")
    yield running
    running.stop()


@pytest.fixture(scope="session")
def browser():
    chromium = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    needs("Chromium", chromium)
    needs("Playwright", find_spec("playwright"))
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium, args=QUIET) as running:
        yield running


@pytest.fixture
def page(browser, studio):
    """A tab of the browser that has the studio's key. It must ask nothing of any other server."""
    context = browser.new_context(base_url=studio.address, viewport={"width": 1280, "height": 800})
    context.request.get(studio.link)
    page, asked, errors = context.new_page(), [], []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    context.close()
    assert [url for url in asked if not url.startswith((studio.address, "data:", "blob:"))] == []
    assert errors == []


@pytest.fixture
def guest(browser):
    """A tab of another browser, which has no key."""
    with browser.new_context() as context:
        yield context.new_page()
