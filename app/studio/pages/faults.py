"""Shows what is wrong with an input, in plain words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from nicegui import ui

from ....dsl.diagnostics import Diagnostic, RuleError
from ....interpreter.api import IllegalMove
from ... import workspace
from ...plain_words import plainly
from .parts import button, dialog_box, link_to

_MOST_SHOWN = 30


def _first_few(diagnostics: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    for diagnostic in diagnostics[:_MOST_SHOWN]:
        with ui.element().classes(f"diagnostic {diagnostic.severity}"):
            yield diagnostic
    if len(diagnostics) > _MOST_SHOWN:
        ui.label(f"… and {len(diagnostics) - _MOST_SHOWN} more.").classes("quiet")


def show_plainly(diagnostics: Sequence[Diagnostic]) -> None:
    """A fault in one of the folder's rule files comes with the way to it."""
    own = {each.name: each for each in workspace.yaml_files()}
    last_with = {each.help: each for each in diagnostics}  # advice that several share is given once
    diagnostics = [each if last_with[each.help] is each else replace(each, help="") for each in diagnostics]
    for diagnostic in _first_few(diagnostics):
        file, span = own.get(diagnostic.file), diagnostic.span
        is_of_rules = diagnostic.file.lower().endswith(workspace.RULE_FILES)
        where = "In the game's own rules: " if is_of_rules else f"Line {span.line}: "
        is_placed = file is None and len(span.source.line_starts) > 1
        ui.label(where * is_placed + plainly(diagnostic)).classes("plain")
        if file and span.source.text:
            route = "/event" if file.kind == "event" and diagnostic.code != "yaml" else "/editor"
            ui.link(f"Mend it in {file.title}", link_to(route, file=file.name, line=str(span.line)))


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
                show_plainly(error.diagnostics)
        else:
            show_failure(error)
    except IllegalMove as refusal:
        ui.notify(refusal.reasons[0].says, type="warning")


def show_failure(error: Exception) -> None:
    with dialog_box() as dialog:
        if isinstance(error, RuleError):
            show_plainly(error.diagnostics)
        else:
            ui.label(f"goldenrule itself has failed, through no fault of your files: {error!r}")
        button("Close", dialog.close)
