"""The parts that the pages share. An author's words go only into labels and escaped templates, and so stay text."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar
from urllib.parse import urlencode

from nicegui import html, ui

T = TypeVar("T")


def link_to(route: str, **query: str) -> str:
    return f"{route}?{urlencode(query)}"


@contextmanager
def panel(heading: str = "", hint: str = "") -> Iterator[ui.element]:
    with html.section().classes("panel") as section:
        if heading:
            html.h2(heading)
        if hint:
            ui.label(hint).classes("quiet")
        yield section


def line() -> ui.element:
    return ui.element().classes("line")


def field(element: T) -> T:
    assert isinstance(element, ui.element)
    element.props("outlined dense stack-label")
    return element


def button(text: str, on_click: Callable[[], object], main: bool = False) -> ui.button:
    return ui.button(text, on_click=on_click).props("no-caps " + ("unelevated" if main else "outline"))


def remove_button(what: str, on_click: Callable[[], object]) -> None:
    ui.button(icon="close", on_click=on_click).props("flat dense round").props.update({"aria-label": f"Remove {what}"})


def page_in_page(title: str) -> ui.element:
    """Holds one of our printed pages, in `srcdoc`."""
    element = ui.element("iframe").classes("printed")
    element.props.update(sandbox="", title=title)
    return element


def notes() -> ui.element:
    """A place for results and faults, which a screen reader reads out."""
    return ui.element().classes("stack").props("aria-live=polite")


@contextmanager
def dialog_box() -> Iterator[ui.dialog]:
    with ui.context.client.content, ui.dialog(value=True) as dialog, panel():
        dialog.on("hide", dialog.delete)
        yield dialog
