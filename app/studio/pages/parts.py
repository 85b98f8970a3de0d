"""What the pages share: the frame, panels, buttons, and ways to show faults.

An author's words go only into labels and escaped templates, and so stay text.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar
from urllib.parse import urlencode

from nicegui import html, ui

from ....dsl.diagnostics import Diagnostic, RuleError
from ....interpreter.api import IllegalMove

T = TypeVar("T")
_MOST_SHOWN = 30
_TOOLS = {"/event": "Event", "/editor": "Editor", "/table": "Table", "/decks": "Decks", "/lab": "Lab"}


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


def show_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    for diagnostic in diagnostics[:_MOST_SHOWN]:
        headline, _, rest = str(diagnostic).partition("\n")
        with ui.element().classes(f"diagnostic {diagnostic.severity}"):
            ui.label(headline)
            html.pre(rest)
    if len(diagnostics) > _MOST_SHOWN:
        ui.label(f"… and {len(diagnostics) - _MOST_SHOWN} more.").classes("quiet")


def show_verdict(diagnostics: Sequence[Diagnostic]) -> None:
    show_diagnostics(diagnostics)
    if not diagnostics:
        ui.label("No problems.").classes("verdict good")


@contextmanager
def faults_in(place: ui.element | None = None) -> Iterator[None]:
    """Show what is wrong with an input, in this place or else in a dialog, and carry on."""
    if place:
        place.clear()
    try:
        yield
    except RuleError as error:
        if place:
            with place:
                show_diagnostics(error.diagnostics)
        else:
            show_failure(error)
    except IllegalMove as refusal:
        ui.notify(refusal.reasons[0].says, type="warning")


def show_failure(error: Exception) -> None:
    with dialog_box() as dialog:
        if isinstance(error, RuleError):
            show_diagnostics(error.diagnostics)
        else:
            ui.label(f"goldenrule itself has failed, through no fault of your files: {error!r}")
        button("Close", dialog.close)


@contextmanager
def frame(title: str, route: str = "", is_host: bool = True) -> Iterator[None]:
    ui.colors(primary="#1d5b45", negative="#b3261e", positive="#1d7a45")
    ui.page_title(f"{title} · goldenrule")
    ui.on_exception(show_failure)  # what a page did not expect is shown, and not only logged
    with html.nav().classes("bar"):
        if is_host:
            ui.link("goldenrule", "/").classes("brand")
            for target, name in _TOOLS.items():
                ui.link(name, target).props("aria-current=page" if target == route else "")
        else:
            ui.label("goldenrule").classes("brand")
    with ui.element().classes("page"):
        yield


class Latest:
    """Redoes slow work in a thread whenever its input changes, and shows only the newest result."""

    def __init__(self, prepare: Callable[[], Callable[[], T]], show: Callable[[T], object]) -> None:
        self._is_stale = True

        async def tick() -> None:
            if self._is_stale:
                self._is_stale = False
                result = await asyncio.to_thread(prepare())
                if not self._is_stale:
                    show(result)

        ui.timer(0.25, tick)

    def request(self) -> None:
        self._is_stale = True
