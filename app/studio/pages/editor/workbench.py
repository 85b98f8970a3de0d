"""One open file: its buttons, its text or its grid of cards, and the tabs beside them."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from nicegui import ui

from .....dsl.wording import some
from .....interpreter.api import engine_of
from .... import workspace
from ....plain_words import plainly
from ...workbench.card_tables import SHEETS
from ...workbench.open_file import OpenFile, bundled_files, bundled_folder, has_unsaved_work
from ..live_rules import set_address
from ..parts import ask_first, button, field, line
from ..slow_buttons import slow_button
from . import file_actions
from .card_grid import CardGrid
from .cards_tab import CardsTab
from .desk import ROUTE, Desk, open_in_editor
from .problems import ProblemsTab, short_name
from .rules_tab import RulesTab
from .tests_tab import TestsTab

_TABS = ("Problems", "Rules", "Cards", "Tests")


class Workbench:
    def __init__(self, file: OpenFile, number: int, view: str, tab: str) -> None:
        self._file, self._was_left_unsaved = file, file.is_unsaved
        is_test = file.described.kind == "scenarios"
        has_grid = file.name.lower().endswith((*workspace.RULE_FILES, *SHEETS)) and not is_test
        ui.page_title(f"{short_name(file.name)} · goldenrule")
        buttons = line().classes("file-bar")
        with ui.element().classes("columns wide-left workbench"):
            with ui.element().classes("side"):
                with line().classes("side-head"):
                    self._view = _tabs({"text": "Text", "grid": "Card grid"}, view * has_grid)[0].set_visibility(
                        has_grid
                    )
                    self._state = ui.label().classes("state").props("role=status")
                    self._discard = button("Discard", self._ask_to_discard).props("dense flat")
                with ui.element().classes("side-body text") as self._text:
                    self._desk = desk = Desk(file, lambda: self._view.set_value("text"))
                with ui.element().classes("side-body panel") as self._grid:
                    grid = CardGrid(desk, lambda: self._view.value == "grid")
            with ui.element().classes("side"):
                self._draw_tabs(tab)
        with buttons:
            self._draw_buttons(is_test)
        self._view.on_value_change(self._navigate)
        desk.watch(self._update)
        desk.watch(grid.update)
        if number:
            desk.go_to(file.name, number)

    def _draw_buttons(self, is_test: bool) -> None:
        desk, name = self._desk, self._file.name
        ui.link("All files", ROUTE)
        self._chooser()
        if self._file.is_bundled:
            slow_button("Make my own copy", partial(file_actions.make_my_own_copy, name), main=True)
        else:
            button("Save", desk.save, main=True)
        if is_test:
            slow_button("Open its rules", partial(file_actions.open_the_rules, desk))
        else:
            slow_button("Play", partial(file_actions.play, desk))
            slow_button("New variant", partial(file_actions.new_variant_of, desk))
        if not self._file.is_bundled:
            if not is_test:
                slow_button("New test", partial(file_actions.new_test, desk))
            button("Rename", partial(file_actions.rename, desk))
            slow_button("Delete", partial(file_actions.delete, desk))

    def _chooser(self) -> None:
        """It always names the file that is on screen, even if the browser comes back to this page."""

        def leave() -> None:
            if chooser.value != name:
                if chooser.value:
                    open_in_editor(chooser.value)
                chooser.value = name

        name = self._file.name
        beside = map(str, bundled_files(bundled_folder(name))) if self._file.is_bundled else ()
        names = [*beside, *workspace.files(*workspace.TEXT_FILES), name]
        options = {each: short_name(each) + " (unsaved)" * (each != name and has_unsaved_work(each)) for each in names}
        chooser = field(ui.select(options, label="File", value=name, with_input=True, on_change=leave))

    def _draw_tabs(self, first: str) -> None:
        desk = self._desk
        with line().classes("side-head"):
            self._tab, tabs = _tabs({each: each for each in _TABS}, first)
        with tabs[0].props("content-class=counted"):
            self._count = ui.badge().props("aria-hidden=true")
        self._caveat = ui.label().classes("quiet caveat")
        self._panels = {each: ui.element().classes("side-body panel").props("role=tabpanel") for each in _TABS}
        with self._panels["Problems"]:
            ProblemsTab(desk)
        with self._panels["Rules"]:
            desk.watch(RulesTab(desk, lambda: self._tab.value == "Rules").update)
        with self._panels["Cards"]:
            desk.watch(CardsTab(desk, lambda: self._tab.value == "Cards").update)
        with self._panels["Tests"]:
            TestsTab(desk, run_at_once=first == "Tests" and not self._file.is_bundled)
        self._tab.on_value_change(self._navigate)

    def _navigate(self) -> None:
        """A reload comes back to the same view."""
        set_address(file=self._file.name, view=self._view.value, tab=self._tab.value)
        self._desk.changed()

    def _update(self) -> None:
        desk, file = self._desk, self._file
        self._text.set_visibility(self._view.value == "text")
        self._grid.set_visibility(self._view.value == "grid")
        for name, panel in self._panels.items():
            panel.set_visibility(name == self._tab.value)
        self._was_left_unsaved &= file.is_unsaved
        self._state.text = self._state_in_words()
        self._state.classes(replace="state" + " unsaved" * (file.is_unsaved or file.is_gone))
        self._discard.set_visibility(file.is_unsaved and not file.is_gone)
        found = desk.check.diagnostics if desk.check else []
        self._count.set_text(str(len(found))).set_visibility(bool(found))
        self._count.props(f"color={'negative' if any(each.severity == 'error' for each in found) else 'orange-9'}")
        read = dict.fromkeys(each.as_posix() for each in engine_of(desk.game).files()) if desk.game else {}
        unsaved = [
            each for each in read if each != file.name and not Path(each).is_absolute() and has_unsaved_work(each)
        ]
        self._caveat.text = f"Unsaved work on {some(unsaved)} is not used here." if unsaved else ""

    def _state_in_words(self) -> str:
        file = self._file
        if file.is_bundled:
            return "Bundled, so it can only be read"
        if failure := self._desk.failure_to_keep:
            return f"Not saved, and kept only in this browser. {plainly(failure.diagnostics[0])}"
        if file.is_gone:
            return "This file has been moved or deleted. Save writes it again"
        if file.is_in_conflict:
            return "Not saved, and the file has changed on disk. Save keeps both"
        if self._was_left_unsaved:
            return "Not saved. This is the text that you left"
        return "Not saved" if file.is_unsaved else "Saved"

    def _ask_to_discard(self) -> None:
        consequence = f"{self._file.name} goes back to how it was last saved."
        ask_first("Discard your unsaved work?", consequence, "Discard it", self._desk.discard)


def _tabs(labels: dict[str, str], first: str) -> tuple[ui.tabs, list[ui.tab]]:
    with ui.tabs().props("dense no-caps align=left") as tabs:
        each = [ui.tab(name, label) for name, label in labels.items()]
    tabs.value = first if first in labels else next(iter(labels))
    return tabs, each
