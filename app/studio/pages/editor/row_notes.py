"""What is said under one row of the card grid."""

from __future__ import annotations

from functools import partial

from nicegui import ui

from .....dsl.diagnostics import Diagnostic
from ....plain_words import plainly
from ...sentence_help import mended
from ..parts import Region


class RowNotes:
    def __init__(self, text_box: ui.input | None, has_parts: bool) -> None:
        """A card `has_parts` if some of it, such as its own rules, is not in the grid."""
        self._box, self._has_parts, self._region = text_box, has_parts, Region(ui.element())

    def show(self, refusals: list[str], mistakes: list[Diagnostic], lacks: list[str], reading: str) -> None:
        def draw() -> None:
            for refusal in refusals:
                ui.label(refusal).classes("error")
            for each in mistakes:
                ui.label(plainly(each)).classes(each.severity)
                if each.suggestions:
                    self._offer(each)
            if lacks:
                ui.label(f"It has no {' or '.join(lacks)}, which the other cards have.").classes("warning")
            if reading:
                ui.label(f"Read as: {reading}").classes("read-back")

        self._region.show((refusals, mistakes, lacks, reading), draw)

    def _offer(self, mistake: Diagnostic) -> None:
        """Only a sentence for the card's text can be clicked."""
        ui.label("You could write:").classes("read-back")
        for sentence in dict.fromkeys(mistake.suggestions):
            if (box := self._box) and (not self._has_parts or mistake.span.text in (box.value or "")):
                ui.button(sentence, on_click=partial(_mend, box, sentence)).props("flat no-caps").classes("sentence")
            else:
                ui.label(sentence).classes("read-back")


def _mend(box: ui.input, sentence: str) -> None:
    box.value = mended(box.value or "", sentence)
