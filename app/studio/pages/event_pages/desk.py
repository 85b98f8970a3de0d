"""What the steps that run the day share: a view that follows the day's file, changes to it, and Undo."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from nicegui import ui

from .....dsl.diagnostics import RuleError
from ....plain_words import without_notation
from ....tournament import desk
from ....tournament.day import Day
from ....tournament.event import Event, NoTournament
from ....tournament.ledger import Entry, Told
from ...events.open_events import Version, opened, version
from ..faults import faults_in, show_plainly
from ..parts import Latest, Region, button, line, link_to, notes, panel
from .steps import RULES

View = TypeVar("View")
T = TypeVar("T")


class Desk(Generic[View]):
    """`show` is called with a new view after every change, whoever made it."""

    def __init__(self, name: str, look: Callable[[Event, Day], View], show: Callable[[View], object]) -> None:
        self.name, self._look, self._show = name, look, show
        self._version: Version = ()
        with line().classes("last-change"):
            self._last = ui.label().classes("grow").props("role=status")
            self._undo = button("Undo", lambda: self.act(desk.undo)).disable()
            self._redo = button("Redo", lambda: self.act(desk.redo))
        self._redo.set_visibility(False)
        self._remarks = Region(ui.element().classes("stack remarks").props("role=status"))
        self._problems, self._told = notes(), Told("")
        self.body = ui.element().classes("stack")
        self.body.set_visibility(False)
        self._looking = Latest(lambda: self._read, self._shown)
        ui.timer(1, lambda: None if self._version == version(name) else self.refresh())

    def refresh(self) -> None:
        self._version = version(self.name)
        self._looking.request()

    def _read(self) -> tuple[View, list[Entry]] | RuleError:
        try:
            with opened(self.name) as event:
                self._version = version(self.name)
                return self._look(event, desk.read(event)), event.ledger.history()
        except RuleError as error:
            return error

    def _shown(self, result: tuple[View, list[Entry]] | RuleError) -> None:
        self.body.set_visibility(not isinstance(result, RuleError))
        with self._problems.clear():
            if isinstance(result, NoTournament):
                with panel("How is the day played?", "Players and rounds need a stage, such as some Swiss rounds."):
                    ui.link("Add one under “The day”", link_to(RULES, file=self.name))
                return
            if isinstance(result, RuleError):
                show_plainly(result.diagnostics)
                return
        view, history = result
        last = next((each.says for each in reversed(history) if not each.undone), "")
        self._undo.set_enabled(bool(last))
        self._redo.set_visibility(any(each.undone for each in history))
        self._last.text = f"Last change: {last}" if last else "Every change is saved at once, and can be undone."
        remarks = self._told.lines[1:] if self._told.says == last else []
        self._remarks.show(remarks, partial(self._draw_remarks, remarks))
        self._show(view)

    def _draw_remarks(self, remarks: list[str]) -> None:
        """They float, since buttons that moved under the pointer would take a result for another table."""
        for each in remarks:
            ui.label(without_notation(each))
        if remarks:
            button("OK", self._dismiss).props("dense")

    def _dismiss(self) -> None:
        self._told = Told("")
        self._remarks.show([], lambda: None)

    async def ask(self, work: Callable[[Event], T]) -> T:
        def run() -> T:
            with opened(self.name) as event:
                return work(event)

        return await asyncio.to_thread(run)

    async def act(self, work: Callable[[Event], Told], problems: ui.element | None = None) -> bool:
        """Returns whether it was done. A refusal is shown at `problems`, or else in a dialog."""
        with self.body, faults_in(problems):
            self._told = await self.ask(work)
            if self._told.says.startswith(("Undone", "Redone")):
                ui.notify(self._told.says)
            self.refresh()
            return True
        return False

    async def change(self, make: Callable[[Event, Day], Told], problems: ui.element | None = None) -> bool:
        return await self.act(lambda event: desk.change(event, lambda day: make(event, day))[1], problems)
