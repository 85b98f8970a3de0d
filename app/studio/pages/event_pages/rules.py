"""The first step of an event: the form, and the rule sheet that it makes."""

from __future__ import annotations

import asyncio
from functools import partial
from pathlib import Path

from nicegui import ui

from .....dsl.diagnostics import RuleError
from .....dsl.wording import counted
from .....interpreter.api import Game, engine_of
from .... import workspace
from ... import folder
from ...documents import Document
from ...events.event_draft import EventDraft, start_event
from ...events.event_review import Review, RuleSheet, in_scope, review, rule_sheet, trial_game
from ...file_stamps import FileStamps
from ..faults import faults_in, show_plainly
from ..handouts import download, print_page
from ..hosting.seating import play_against_bots
from ..lock_panel import LockPanel
from ..parts import Latest, button, line, link_to, notes, page_in_page
from ..scope_picker import ScopePicker
from ..slow_buttons import slow_button
from . import listing
from .form.whole import EventForm
from .steps import RULES, event_frame, open_step

_SHOW_THE_MISTAKE = "document.querySelector('.mistakes .error')?.scrollIntoView({block: 'center', behavior: 'smooth'})"


def page(file: str = "", game: str = "") -> None:
    with event_frame():
        if not file:
            listing.draw(game)
            return
        name = folder.own_name(file, *workspace.RULE_FILES)
        if game and not Path(name).exists():
            start_event(name, game)
        _RulesStep(open_step(name, RULES))


class _RulesStep:
    """There is no Save. A change is kept at once, and is saved as soon as the whole event is found sound."""

    def __init__(self, document: Document) -> None:
        self._draft, self._review = EventDraft(document), Review("", [])
        self._draft.on_change = self._changed
        self._beneath = FileStamps()  # the game's files, and the lists that the event names
        with ui.element().classes("columns event-columns"):
            self._column = ui.element().classes("stack")
            with ui.element().classes("stack beside"):
                self._draw_beside()
        self._checking = Latest(lambda: partial(review, self._draft.name, self._draft.text), self._reviewed, 0.3)
        self._previewing = Latest(self._prepare_sheet, self._show_sheet)
        self._draw_form()
        ui.timer(1, self._follow_the_disk)

    def _draw_form(self) -> None:
        with self._column.clear():
            self._form = EventForm(self._draft, self._draw_form)
            with ui.expansion("The file", caption="For those who want it. Nothing needs it.").classes("section"):
                ui.label().classes("verbatim yaml").props("role=region aria-label=YAML").bind_text_from(
                    self._draft, "text"
                )
                ui.link("Open it in the editor", link_to("/editor", file=self._draft.name))
        self._changed()

    def _draw_beside(self) -> None:
        with line().classes("status"):
            self._status = line().classes("grow").props("role=status")
            self._undo_button = button("Undo", self._undo)
        with line():
            self._try = slow_button("Try it", self._try_it, main=True)
            self._lock = LockPanel(self._draft.name, self._is_saved)
        self._scope = ScopePicker(self._preview, "Every")
        with line():
            kinds = {True: "What is different", False: "All the rules"}
            self._changes_only = ui.toggle(kinds, value=True, on_change=self._preview).props("no-caps unelevated")
            ui.space()
            slow_button("Print", partial(self._hand_out, to_print=True))
            slow_button("Download", partial(self._hand_out, to_print=False))
        self._sheet_note = notes()
        self._sheet = page_in_page("The rule sheet").props('srcdoc=""')

    def _say(self, words: str, kind: str = "") -> ui.element:
        with self._status.clear():
            ui.label(words).classes(f"verdict {kind}" if kind else "quiet")
        return self._status

    def _changed(self) -> None:
        self._say("Checking…")
        self._undo_button.set_enabled(self._draft.can_undo)
        self._sheet.classes("stale")
        self._checking.request()

    def _undo(self) -> None:
        self._draft.undo()
        self._draw_form()

    def _reviewed(self, result: Review) -> None:
        self._review, document = result, self._draft.document
        self._form.mistakes.show(result.diagnostics)
        if result.game:
            self._form.latest = result.game
            self._beneath.add(each for each in engine_of(result.game).files() if each != Path(document.name))
            self._scope.offer(result.game)
            self._try.set_visibility(bool(engine_of(result.game).rules.built_in.game.phases))
        if document.has_changed_on_disk and document.unsaved is not None:
            with self._say("Not saved: this event was changed somewhere else too.", "bad"):
                button("Keep what is here", partial(self._save, overwrite=True)).set_enabled(bool(result.game))
                button("Use the other", self._read_again)
        elif result.game:
            self._save()
        else:
            mistakes = counted(sum(each.severity == "error" for each in result.diagnostics), "mistake")
            with self._say(f"Not in force yet: {mistakes} to mend.", "bad"):
                button("Show me", lambda: ui.run_javascript(_SHOW_THE_MISTAKE)).props("dense")
        self._preview()

    def _save(self, overwrite: bool = False) -> None:
        with faults_in():
            self._say("Not saved.", "bad")
            if self._draft.document.unsaved is not None:
                self._draft.document.save(self._draft.text, overwrite)
            self._say("Saved", "good")
            self._lock.refresh()

    def _follow_the_disk(self) -> None:
        if self._draft.document.unsaved is None and self._draft.document.has_changed_on_disk:
            ui.navigate.reload()
        elif self._beneath.have_changed():
            self._beneath = FileStamps(self._beneath.files)
            self._review = Review("", [])
            self._changed()

    def _read_again(self) -> None:
        self._draft.document.discard()
        ui.navigate.reload()

    async def _is_saved(self) -> bool:
        """Waits for the latest change to be checked, so that nothing is done with the rules from before it."""
        while self._review.text != (text := self._draft.text):
            result = await asyncio.to_thread(review, self._draft.name, text)
            if text == self._draft.text:
                self._reviewed(result)
        if is_saved := self._review.game is not None and self._draft.document.unsaved is None:
            return is_saved
        ui.notify("The rules are not in force yet. Mend them first.", type="warning")
        ui.run_javascript(_SHOW_THE_MISTAKE)
        return False

    def _preview(self) -> None:
        self._sheet.classes("stale")
        self._previewing.request()

    def _prepare_sheet(self) -> partial[RuleSheet | RuleError | None]:
        game = self._review.game if self._review.text == self._draft.text else None
        return partial(_sheet, game, self._scope.scope, self._changes_only.value)

    def _show_sheet(self, sheet: RuleSheet | RuleError | None) -> None:
        with self._sheet_note.clear():
            if isinstance(sheet, RuleError):
                show_plainly(sheet.diagnostics)
            elif sheet is None and self._review.text == self._draft.text:
                ui.label("This sheet is out of date until the mistakes are mended.").classes("diagnostic warning")
        if isinstance(sheet, RuleSheet) and self._review.text == self._draft.text:
            self._sheet.classes(remove="stale").props["srcdoc"] = sheet.page

    async def _hand_out(self, to_print: bool) -> None:
        with faults_in():
            if await self._is_saved():
                sheet = await asyncio.to_thread(self._prepare_sheet())
                if isinstance(sheet, RuleError):
                    raise sheet
                if sheet:
                    print_page(sheet.page) if to_print else download(sheet.page, sheet.title, ".html")

    async def _try_it(self) -> None:
        with faults_in():
            if await self._is_saved() and self._review.game:
                state = await asyncio.to_thread(trial_game, self._review.game, self._scope.scope)
                play_against_bots(state)


def _sheet(game: Game | None, scope: dict[str, str], changes_only: bool) -> RuleSheet | RuleError | None:
    try:
        return rule_sheet(in_scope(game, scope), changes_only) if game else None
    except RuleError as error:
        return error
