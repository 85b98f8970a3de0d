"""Shows what is wrong with an input, and lets the page carry on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from nicegui import html, ui

from ....dsl.diagnostics import Diagnostic, RuleError
from ....interpreter.api.state import IllegalMove
from .parts import button, dialog_box

_MOST_SHOWN = 30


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
