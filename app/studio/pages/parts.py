"""What the pages share: panels, fields, buttons and dialogs.

An author's words go only into labels and escaped templates, and so stay text.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Generic, TypeVar
from urllib.parse import urlencode

from nicegui import html, ui

T = TypeVar("T")
Item = TypeVar("Item", bound=Hashable)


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


def heading(text: str = "", level: int = 2) -> ui.label:
    """One whose text can change."""
    label = ui.label(text)
    label.tag = f"h{level}"
    return label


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


def tagged(sentence: str, whose: str) -> ui.element:
    """A rule's sentence, with the title of whoever made the rule."""
    with ui.element() as element:
        html.span(f"{sentence} ")
        html.span(whose).classes("tag")
    return element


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


def ask_first(question: str, consequence: str, answer: str, go_on: Callable[[], object]) -> None:
    """`answer` is the text of the button that goes on."""
    with dialog_box() as dialog:
        html.h2(question)
        ui.label(consequence)
        with line():
            button(answer, go_on, main=True).on_click(dialog.close)
            button("Cancel", dialog.close)


class Region:
    """It is drawn again only when what it shows has changed, since a click on what is being replaced is lost."""

    def __init__(self, element: ui.element) -> None:
        self._element, self._shown = element, object()

    def show(self, what: object, draw: Callable[[], object]) -> None:
        if what != self._shown:
            self._shown = what
            with self._element.clear():
                draw()


class Shortlist(Generic[Item]):
    """A list that a search narrows. What stays on it is not drawn again, so a click that is on its way still counts."""

    def __init__(self, element: ui.element, draw: Callable[[Item], ui.element]) -> None:
        self._element, self._draw, self._drawn = element, draw, dict[Item, ui.element]()

    def show(self, items: Iterable[Item]) -> None:
        before = self._drawn
        with self._element:
            self._drawn = {item: before.pop(item) if item in before else self._draw(item) for item in items}
        for gone in before.values():
            gone.delete()
        for index, each in enumerate(self._drawn.values()):
            each.move(target_index=index)


class Latest:
    """Redoes slow work in a thread whenever its input changes, and shows only the newest result."""

    def __init__(self, prepare: Callable[[], Callable[[], T]], show: Callable[[T], object], pause: float = 0) -> None:
        """It begins only after a `pause` of some seconds in the changes."""
        self._is_stale, self._asked_at = True, 0.0

        async def tick() -> None:
            if self._is_stale and monotonic() - self._asked_at >= pause:
                self._is_stale = False
                result = await asyncio.to_thread(prepare())
                if not self._is_stale:
                    show(result)

        ui.timer(0.25, tick)

    def request(self) -> None:
        self._is_stale, self._asked_at = True, monotonic()
