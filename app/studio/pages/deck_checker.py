"""Checks deck lists that are pasted, dropped, or in the folder."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from nicegui import ui

from ....dsl.wording import counted
from ....interpreter.api import Game, engine_of
from ... import workspace
from ...deck_checks import is_results_sheet
from ..decks import deck_tray
from ..decks.deck_results import Checker, Results
from ..decks.deck_tray import Copy, Entry
from ..file_stamps import FileStamps
from .deck_row import DeckRow
from .faults import faults_in
from .frame import frame
from .handouts import file_button, print_page
from .keeping import empty, kept
from .parts import Latest, button, field, heading, line, link_to, notes, panel
from .picker import RulesPicker

_FEW_LISTS = 3  # with more, those that are not legal are named at the top


def page() -> None:
    with frame("Deck check", "/decks"), faults_in(notes()):
        _DeckCheck(deck_tray.entries())


class _DeckCheck:
    def __init__(self, entries: list[Entry]) -> None:
        self._entries, self._rows, self._stamps = entries, dict[str, DeckRow](), FileStamps()
        self._checker: Checker | None = None
        self._results: Results | None = None
        with ui.element().classes("columns deck-check"):
            with ui.element().classes("stack"):
                with panel("Deck check", "For an event, a list must be legal in every stage unless you choose one."):
                    self._picker = RulesPicker(self._use, self._use, for_decks=True)
                    self._about = ui.element().classes("stack")
                self._draw_inlets()
            with ui.element().classes("stack"):
                self._draw_summary()
                self._list = ui.element().classes("stack")
        self._checking = Latest(self._prepare, self._show)
        self._refresh()
        ui.timer(1, self._look_at_the_files)

    def _draw_inlets(self) -> None:
        with panel("Add lists"):
            self._player = kept(field(ui.input("Whose list is it?", placeholder="optional")), "decks", "player")
            self._pasted = kept(field(ui.textarea("Paste a list")), "decks", "pasted").props("rows=6")
            with line():
                button("Check", self._paste, main=True)
                file_button("Choose or drop files", self._receive, several=True)
            own = [name for name in workspace.files(*workspace.DECK_FILES) if not is_results_sheet(Path(name))]
            self._own = field(ui.select(own, label="Or a file of the folder", with_input=True, on_change=self._take))
            self._own.set_visibility(bool(own))
            self._said = notes()

    def _paste(self) -> None:
        if not self._pasted.value.strip():
            self._say("Paste a list first.")
            return
        copy = Copy(data=self._pasted.value.encode(errors="replace"))
        self._refresh(deck_tray.hand_in([copy], self._player.value.strip()))
        empty(self._pasted)
        empty(self._player)

    def _receive(self, files: list[tuple[str, bytes]]) -> None:
        self._refresh(deck_tray.hand_in([Copy(name, data) for name, data in files]))

    def _take(self) -> None:
        if name := self._own.value:
            self._own.value = None
            self._refresh(deck_tray.hand_in([Copy(name)]))

    def _remove(self, *ids: str) -> None:
        def undo() -> None:
            deck_tray.put_back(removed)
            self._refresh(f"Put back {what}.")

        removed = deck_tray.remove(ids)
        what = f"the list of {removed[0].player}" if len(removed) == 1 else counted(len(removed), "list")
        self._refresh()
        self._say(f"Removed {what}.", undo)

    def _say(self, words: str, undo: Callable[[], object] | None = None) -> None:
        with self._said.clear(), line().classes("said"):
            ui.label(words).classes("grow")
            if undo:
                button("Undo", undo)
            ui.button(icon="close", on_click=self._said.clear).props("flat dense round aria-label=Dismiss")

    def _use(self, game: Game | None = None) -> None:
        self._checker = Checker(game) if game and _takes_decks(game) else None
        with self._about.clear():
            if game:
                _show_about(game, self._picker.chosen)
        self._refresh()

    def _look_at_the_files(self) -> None:
        self._picker.rules.look_at_the_files()
        if self._stamps.have_changed():
            self._refresh()

    def _refresh(self, said: str = "") -> None:
        """Takes down at once each verdict that may no longer hold, and asks for new ones."""
        self._stamps, self._entries, self._results = FileStamps([deck_tray.TRAY]), deck_tray.entries(), None
        self._stamps.add(Path(each.copy.file) for each in self._entries if each.copy.data is None)
        for gone in self._rows.keys() - {entry.id for entry in self._entries}:
            self._rows.pop(gone).panel.delete()
        for index, entry in enumerate(self._entries):
            if entry.id not in self._rows:
                with self._list:
                    self._rows[entry.id] = DeckRow(entry, self._refresh, partial(self._remove, entry.id))
                self._rows[entry.id].panel.move(target_index=index)
            self._rows[entry.id].follow(entry, self._checker)
        if said:
            self._say(said)
        self._update_summary()
        self._checking.request()

    def _prepare(self) -> Callable[[], Results | None]:
        return partial(self._checker.results, self._entries) if self._checker else lambda: None

    def _show(self, results: Results | None) -> None:
        self._results = results
        for entry, verdict in results.lists if results else ():
            self._rows[entry.id].show(verdict)
        self._update_summary()

    def _draw_summary(self) -> None:
        """It is drawn once and then kept up to date, since a click on a button that is being replaced is lost."""
        with notes(), panel():
            self._event, self._when, self._hint = heading(), ui.label(), ui.label()
            with line() as self._totals:
                self._count = ui.label().classes("verdict grow")
                uses = {"Download as a spreadsheet": _download, "Print": _print}
                self._handouts = [button(text, partial(self._hand_out, use)) for text, use in uses.items()]
                button("Remove all", lambda: self._remove(*self._rows))
            self._at_fault = ui.label().classes("verdict bad")

    def _update_summary(self) -> None:
        checker, results = self._checker, self._results
        at_fault = results.at_fault if results and len(self._entries) > _FEW_LISTS else []
        texts = {
            self._event: checker.caption.event if checker else "",
            self._when: checker.caption.when if checker else "",
            self._hint: self._next_step(),
            self._count: results.count if results else "Checking…" if checker else "Nothing is checked yet.",
            self._at_fault: f"To look at: {', '.join(at_fault)}." if at_fault else "",
        }
        for label, text in texts.items():
            label.text, label.visible = text, bool(text)
        self._totals.set_visibility(bool(self._entries))
        for each in self._handouts:
            each.set_enabled(results is not None)

    def _next_step(self) -> str:
        if not self._picker.chosen:
            return "Choose the game or event that the lists are for."
        return "" if self._entries else "Add a list, and its verdict appears here."

    def _hand_out(self, use: Callable[[Results], None]) -> None:
        self._look_at_the_files()
        if self._results:
            use(self._results)
        else:
            self._say("Something has just changed, so the lists are being checked again. Then try once more.")


def _download(results: Results) -> None:
    ui.download.content(results.as_csv(), results.file_name)


def _print(results: Results) -> None:
    print_page(results.as_page())


def _takes_decks(game: Game) -> bool:
    rules = engine_of(game).rules
    return rules.decks is not None or not rules.built_in.game.phases


def _show_about(game: Game, chosen: list[str]) -> None:
    if not _takes_decks(game):
        ui.label(f"Players bring no decks to {game.title}.").classes("diagnostic warning")
    for event in (each for each in workspace.yaml_files() if each.kind == "event" and each.name in chosen):
        if event.is_playable:
            ui.link(f"Register players and their decks for {event.title}", link_to("/event/players", file=event.name))
