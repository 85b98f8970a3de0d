"""Steps through a recorded game."""

from __future__ import annotations

import asyncio
from functools import partial
from pathlib import Path

from nicegui import html, ui

from ....dsl.diagnostics import RuleError, fault
from ....dsl.source import span_of
from ....dsl.wording import counted
from ....interpreter.api import Inspector, State, replay_file
from ...rules_words import Caption
from ...story.words import default_names
from .. import folder
from ..hosting import notes
from ..hosting.hall import hall
from ..hosting.saved_game import HERE, Note
from ..hosting.stepper import Stepper
from .faults import faults_in, show_plainly
from .frame import frame, table_frame
from .hosting.curtain import AS_JUDGE, draw_curtain
from .hosting.seating import Seating, open_table
from .parts import button, dialog_box, field, line
from .save_dialogs import save_scenario
from .table_view import TableView

_JUDGE = -1


async def page(file: str = "", game: str = "") -> None:
    """Of a file in the folder, or of a stored game that is over."""
    try:
        end = await (_stored(game) if game else asyncio.to_thread(replay_file, Path(folder.own_name(file, ".json"))))
        _RecordViewer(end, await asyncio.to_thread(Stepper, end))
    except RuleError as error:
        with frame("Record", "/table"):
            show_plainly(error.diagnostics)


async def _stored(token: str) -> State:
    hosted = await hall().open(token)
    if hosted is None or not hosted.saved.is_over:
        raise fault("bad-value", "There is no such finished game.", span_of("the link"), "Choose one under Table.")
    return hosted.annotated()


class _RecordViewer:
    """It shows nothing until it is told whose view to show. An unfinished game opens where it was left."""

    def __init__(self, end: State, stepper: Stepper) -> None:
        self._end, self._stepper, self._notes = end, stepper, notes.notes_in(end)
        self._names = list(Inspector(end).opening.names or default_names(end.players, end.game))
        title = Caption.of(end.game, "").event
        with table_frame(title) as bar:
            with bar:
                ui.link("Games", "/table")
                html.h1(title)
                if self._notes:
                    button("Notes", self._list_notes)
                button("Play on", self._ask_who_plays)
                with button("More", lambda: None), ui.menu():
                    ui.menu_item("Save as a scenario", lambda: save_scenario(self._state, ()))
            self._draw_controls(0 if end.result else stepper.last)
            with ui.element().classes("curtain-rail") as self._curtain:
                viewers = {**dict(enumerate(self._names)), _JUDGE: AS_JUDGE}
                ways_in = {name: partial(self._viewer.set_value, seat) for seat, name in viewers.items()}
                hint = (
                    ""
                    if end.result
                    else "This game is not over. To finish it without seeing any cards first, press Play on."
                )
                draw_curtain("Whose cards do you want to see?", ways_in, hint)
            self._view = TableView()
        self._show()

    def _draw_controls(self, start: int) -> None:
        viewers = {**dict(enumerate(self._names)), _JUDGE: "The judge"}
        with line().classes("stepping"):
            self._viewer = field(ui.select(viewers, label="As seen by", on_change=self._show))
            button("Back", lambda: self._go_to(self._number - 1))
            button("Forward", lambda: self._go_to(self._number + 1), main=True)
            self._slider = ui.slider(min=0, max=self._stepper.last, value=start, on_change=self._show).classes("grow")
            self._slider.props("aria-label=Move")
            self._count = ui.label().props("role=status")

    @property
    def _number(self) -> int:
        return int(self._slider.value or 0)

    @property
    def _state(self) -> State:
        return self._stepper.at(self._number)

    def _go_to(self, number: int) -> None:
        self._slider.value = min(max(number, 0), self._stepper.last)

    def _readable_notes(self) -> list[Note]:
        viewer = self._viewer.value
        is_open = self._end.result is not None or viewer == _JUDGE
        return notes.readable(self._notes, viewer, is_open) if is_open or viewer is not None else []

    def _show(self) -> None:
        self._count.text = f"Move {self._number} of {self._stepper.last}"
        if (viewer := self._viewer.value) is not None:
            self._curtain.clear()
            lines = notes.lines_by_step(self._readable_notes(), self._names)
            self._view.show(self._state, None if viewer == _JUDGE else viewer, self._names, lines)

    def _list_notes(self) -> None:
        readable = self._readable_notes()
        with dialog_box() as dialog:
            html.h2("The players' notes")
            for note in readable:
                with line():
                    button(f"Move {note.step + 1}", partial(self._go_to, note.step + 1)).on_click(dialog.close)
                    ui.label(notes.note_line(note, self._names)).classes("grow written")
            if hidden := len(self._notes) - len(readable):
                hint = "The game is not over, so a note is shown only as seen by its author or the judge."
                ui.label(f"{counted(hidden, 'note')} hidden. {hint}").classes("quiet")
            with line():
                button("Close", dialog.close)

    def _ask_who_plays(self) -> None:
        def begin() -> None:
            with faults_in(problems):
                open_table(state, seating.seats())

        state = self._state
        if state.result:
            ui.notify("The game is over here. Go back to the move that you want to play on from.")
            return
        with dialog_box() as dialog:
            html.h2(f"Who plays on from move {self._number}?")
            seating = Seating()
            seating.lay(state.game, self._names, [HERE] * state.players)
            problems = ui.element().classes("stack")
            with line():
                button("Start", begin, main=True)
                button("Cancel", dialog.close)
