"""The bar and the margins that every page has."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from nicegui import html, ui

from .faults import show_failure

_TOOLS = {"/event": "Events", "/editor": "Editor", "/table": "Table", "/decks": "Decks", "/lab": "Lab"}


@contextmanager
def frame(title: str, route: str = "") -> Iterator[None]:
    _begin(title)
    with html.nav().classes("bar"):
        ui.link("goldenrule", "/").classes("brand")
        for target, name in _TOOLS.items():
            ui.link(name, target).props("aria-current=page" if target == route else "")
    ui.label("No connection. What you type is kept until it is back.").classes("offline").props("role=status")
    with ui.element().classes("page"):
        yield


@contextmanager
def table_frame(title: str, is_host: bool = True) -> Iterator[ui.element]:
    """A page as high as the window, which does not scroll. It gives its one slim bar, to be filled."""
    _begin(title, is_host)
    with ui.element().classes("page whole-window"):
        bar = html.nav().classes("bar slim")
        ui.label("No connection. The game goes on when it is back.").classes("offline").props("role=status")
        yield bar


def _begin(title: str, is_host: bool = True) -> None:
    ui.colors(primary="#1d5b45", negative="#b3261e", positive="#1d7a45")
    ui.page_title(f"{title} · goldenrule")
    ui.on_exception(show_failure if is_host else _apologise)  # what a page did not expect is shown, and not only logged


def _apologise(_: Exception) -> None:
    """A failure may quote the host's files."""
    ui.notify("That did not work. The host's terminal says why.", type="warning")
