"""Steps through a recorded game."""

from __future__ import annotations

import asyncio
from pathlib import Path

from nicegui import html, ui

from ....interpreter.api import replay_file
from .. import folder
from ..hosting.hosted_game import HERE, HostedGame
from ..hosting.stepper import Stepper
from .faults import faults_in
from .frame import frame
from .game_table import open_table
from .parts import button, field, line, notes
from .save_dialogs import save_scenario
from .table_view import TableView

_JUDGE = -1


async def page(file: str = "") -> None:
    with frame("Record", "/table"), faults_in(notes()):
        path = Path(folder.own_name(file, ".json"))
        _RecordViewer(file, await asyncio.to_thread(lambda: Stepper(replay_file(path))))


class _RecordViewer:
    def __init__(self, name: str, stepper: Stepper) -> None:
        self._stepper, self._state = stepper, stepper.at(0)
        viewers = {_JUDGE: "The judge"} | {seat: f"Seat {seat}" for seat in range(self._state.players)}
        with line():
            html.h1(name).classes("grow")
            self._viewer = field(ui.select(viewers, label="As seen by", value=_JUDGE, on_change=self._show))
            button("Play on from here", self._play_on)
            button("Save as a scenario", lambda: save_scenario(self._state, ()))
        with line():
            button("Back", lambda: self._step(-1))
            button("Forward", lambda: self._step(1), main=True)
            self._slider = ui.slider(min=0, max=stepper.last, value=0, on_change=self._show).classes("grow")
            self._slider.props("aria-label=Move")
            self._count = ui.label().props("role=status")
        self._view = TableView()
        self._show()

    def _step(self, by: int) -> None:
        self._slider.value = min(max(int(self._slider.value or 0) + by, 0), self._stepper.last)

    def _show(self) -> None:
        number = int(self._slider.value or 0)
        self._state, self._count.text = self._stepper.at(number), f"Move {number} of {self._stepper.last}"
        self._view.show(self._state, None if self._viewer.value == _JUDGE else self._viewer.value)

    def _play_on(self) -> None:
        own = max(self._viewer.value, 0)
        open_table(HostedGame(self._state, [HERE if seat == own else "random" for seat in range(self._state.players)]))
