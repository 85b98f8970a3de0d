"""Stands in the table's place until somebody asks to see a hand."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from nicegui import html, ui

from ..parts import button, line

AS_JUDGE = "Show every hand"


def draw_curtain(heading: str, ways_in: Mapping[str, Callable[[], object]], hint: str = "") -> None:
    with ui.element().classes("curtain"):
        html.h2(heading)
        if hint:
            ui.label(hint).classes("quiet")
        with line():
            for text, lift in ways_in.items():
                button(text, lift, main=len(ways_in) == 1)
