"""Shows each of an event's mistakes at the field that holds it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nicegui import ui

from ......dsl.diagnostics import Diagnostic
from ......dsl.reading.nodes import Text
from .....plain_words import plainly
from ....events.event_draft import EventDraft
from ....events.places import Place
from ....sentence_help import mended
from ...faults import show_plainly
from ...parts import notes

_SECTIONS = {"applies": "When it holds", "stages": "The day", "with": "Modes, or an event to build on"}
_SECTIONS |= {"points": "Points for cards", "lineup": "Each player brings several decks", "list": "published list"}


@dataclass(eq=False)
class Spot:
    """A field, or else a row or a section, with the room beneath it for mistakes."""

    place: Place
    note: ui.element
    box: ui.element | None = None
    label: str = ""
    is_number: bool = False
    way_out: Callable[[], object] | None = None  # draws what else can be done about a sentence that is refused


class Mistakes:
    """One that no field holds goes to the row or the section round it, and at last to the top of the form."""

    def __init__(self, draft: EventDraft) -> None:
        self._draft, self._spots, self._shown = draft, list[Spot](), list[Spot]()
        self.spot(draft.top)

    def spot(self, place: Place, box: ui.element | None = None, label: str = "") -> Spot:
        self._spots.append(Spot(place, notes().classes("mistakes"), box, label))
        return self._spots[-1]

    def spot_of(self, box: ui.element) -> Spot:
        return next(each for each in reversed(self._spots) if each.box is box)

    def show(self, diagnostics: Sequence[Diagnostic]) -> None:
        self._spots = [each for each in self._spots if not each.note.is_deleted]
        for spot in (each for each in self._shown if each in self._spots):
            spot.note.clear()
            if spot.box:
                spot.box.props(remove="error")
        self._shown = [self._holder_of(each) for each in diagnostics]
        pairs = zip(self._shown, diagnostics, strict=True)
        for spot, diagnostic in {(spot, self._words(each, spot)): (spot, each) for spot, each in pairs}.values():
            with spot.note:
                self._say(diagnostic, spot)
            for section in (each for each in spot.note.ancestors() if isinstance(each, ui.expansion)):
                section.open()

    def _holder_of(self, diagnostic: Diagnostic) -> Spot:
        spans = (diagnostic.span, *(span for _, span in diagnostic.notes))
        own = next((span for span in spans if span.file == self._draft.name and span.source.text), None)
        path = self._draft.yaml.path_at(own) if own else ()
        written = [each for each in self._spots if each.place.is_written]
        lists = [each for each in written if each.place.step in ("list", "file") and not own]
        round_it = (each for each in written if path[: len(each.place.path)] == each.place.path)
        named = (each for each in lists if each.place.words in diagnostic.file)
        holder = next(named, None) or max(round_it, key=lambda each: (len(each.place.path), bool(each.box)))
        lacking = (each for each in self._fields_in(holder.place) if f"`{each.place.step}`" in diagnostic.message)
        return next(
            (each for each in lacking if diagnostic.code == "missing-key" and not each.place.is_written), holder
        )

    def _fields_in(self, row: Place) -> list[Spot]:
        return [each for each in self._spots if each.label and each.place.holder is row]

    def _words(self, diagnostic: Diagnostic, spot: Spot) -> str:
        if spot.box and not spot.place.is_written:
            return "Fill this in too, or remove the rest."
        if spot.is_number and diagnostic.severity == "error" and Text.given(spot.place.words, "").integer is None:
            return "Type a whole number, in digits alone."
        row = spot.place.holder if spot.box and isinstance(spot.place.holder, Place) else spot.place
        keys = {str(each.place.step): each.label for each in self._fields_in(row) if str(each.place.step).islower()}
        own = {Path(self._draft.name).stem: self._draft.top["title"].words or "this event"}
        return plainly(diagnostic, _SECTIONS | own | keys)

    def _say(self, diagnostic: Diagnostic, spot: Spot) -> None:
        if diagnostic.file != self._draft.name:
            show_plainly([diagnostic])
            return
        if spot.box and diagnostic.severity == "error":
            spot.box.props("error no-error-icon")
        with ui.element().classes(f"diagnostic {diagnostic.severity}"):
            ui.label(self._words(diagnostic, spot)).classes("plain")
            if diagnostic.suggestions and isinstance(spot.box, ui.textarea):
                ui.label("You could write:").classes("plain")
                for each in diagnostic.suggestions:
                    ui.button(each, on_click=partial(_mend, spot.box, each)).props("flat no-caps").classes("sentence")
            if spot.way_out and diagnostic.code == "unknown-text":
                spot.way_out()


def _mend(box: ui.textarea, sentence: str) -> None:
    box.value = mended(box.value or "", sentence)
