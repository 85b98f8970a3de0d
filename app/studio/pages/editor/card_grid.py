"""The open file's cards as a grid of boxes. What is typed in one goes into the text at the next pause."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from nicegui import html, ui

from .....dsl.diagnostics import RuleError
from .....interpreter.api import engine_of
from ....plain_words import plainly
from ...workbench.card_notes import CardNotes, card_notes
from ...workbench.card_tables import SheetCards, YamlCards, card_table
from ...workbench.rule_index import has_words
from ..faults import faults_in, show_plainly
from ..keeping import forget, kept
from ..parts import Latest, Region, button, dialog_box, field, line, link_to, notes, remove_button
from .desk import ROUTE, Desk
from .game_tab import Pager
from .problems import short_name
from .row_notes import RowNotes

_ROWS = 20
_PAUSE = 400  # milliseconds. A box also sends what it holds when it is left, and on Ctrl-S
_LEAST_FOR_A_NAME = 12  # characters
_WIDEST = 22  # characters, of a column that does not wrap


class CardGrid:
    def __init__(self, desk: Desk, is_open: Callable[[], bool]) -> None:
        self._desk, self._is_open = desk, is_open
        self._table: YamlCards | SheetCards | None = None
        self._drawn: str | None = None  # the text that the boxes show
        self._notes: dict[int, RowNotes] = {}  # by row, for those on this page
        self._before_edit: dict[tuple[int, int], str] = {}  # what a cell held when its box was entered
        self._refused: dict[tuple[int, int], str] = {}  # why what is in a box is not in the text
        self._annotated: object = None
        self._before_removal = ""
        with line():
            self._pager = Pager("Search these cards", _ROWS, self._draw)
            self._add = button("Add a card", self._add_card)
            self._widen = button("Add a column", self._ask_for_a_column)
            self._undo = button("Undo", lambda: self._become(self._before_removal))
        self._body = notes().classes("card-grid")
        self._body.on("keydown", desk.save, js_handler="(event) => workbench.onSaveKey(event, emit)")
        self._elsewhere = Region(line().classes("quiet"))
        self._reading = Latest(self._prepare_notes, self._annotate)
        ui.context.client.on_connect(lambda: ui.run_javascript("workbench.sendCellsAgain()"))

    def update(self) -> None:
        if not self._is_open():
            return
        desk = self._desk
        lacks_columns = isinstance(self._table, YamlCards) and not {*self._attributes} <= {*self._table.columns}
        if self._drawn != desk.file.text or lacks_columns:
            self._draw()
        self._body.classes(**{"remove" if desk.is_checked else "add": "unchecked"})
        if desk.is_checked and self._annotated is not desk.check:
            self._reading.request()

    @property
    def _attributes(self) -> list[str]:
        game = self._desk.game
        return [str(each.origin.name) for each in engine_of(game).rules.attributes] if game else []

    def _draw(self) -> None:
        file, self._table, self._notes, self._refused = self._desk.file, None, {}, {}
        self._drawn, self._before_edit = file.text, {}
        self._undo.set_visibility(False)
        with self._body.clear():
            try:
                self._table = card_table(file.name, file.text, self._attributes)
                self._draw_table(self._table)
            except RuleError as error:
                ui.label("The grid appears once this is mended in the text.")
                show_plainly(error.diagnostics)
        self._add.set_visibility(self._table is not None and not file.is_bundled)
        self._widen.set_visibility(isinstance(self._table, YamlCards) and bool(self._notes) and not file.is_bundled)
        self._reading.request()

    def _draw_table(self, table: YamlCards | SheetCards) -> None:
        search = self._pager.search
        found = [at for at, row in enumerate(table.rows) if has_words(search, filter(None, row.cells))]
        page = self._pager.page(found)
        self._pager.count(len(found))
        if not table.rows:
            return
        widths = {
            at: max(len(each or "") for each in (table.columns[at], *(table.rows[row].cells[at] for row in page)))
            for at in _in_order(table)
        }
        wrapped = {at for at, width in widths.items() if width > _WIDEST or at in _text_columns(table)}
        with html.table():
            with html.thead(), html.tr():
                for at, width in widths.items():
                    least = max(width, _LEAST_FOR_A_NAME * (at == table.name_column)) + 3
                    style = "width: 100%; min-width: min(34ch, 55vw)" if at in wrapped else f"min-width: {least}ch"
                    html.th(table.columns[at]).style(style)
                html.th()
            for row in page:
                with html.tbody():
                    self._draw_row(table, row, wrapped)

    def _draw_row(self, table: YamlCards | SheetCards, row: int, wrapped: set[int]) -> None:
        boxes = {}
        with html.tr():
            for column in _in_order(table):
                with html.td().classes("wraps" * (column in wrapped)) as cell:
                    cell.props["data-heading"] = table.columns[column]
                    boxes[column] = self._draw_cell(table, row, column, column in wrapped)
            with html.td():
                if not self._desk.file.is_bundled:
                    remove_button(f"card {row + 1}", partial(self._remove, row))
        with html.tr().classes("row-notes"), html.td().props(f"colspan={len(table.columns) + 1}"):
            texts = (boxes[at] for at in _text_columns(table) if not self._desk.file.is_bundled)
            self._notes[row] = RowNotes(next(texts, None), has_parts=None in table.rows[row].cells)

    def _draw_cell(self, table: YamlCards | SheetCards, row: int, column: int, wraps: bool) -> ui.input | None:
        file, heading, value = self._desk.file, table.columns[column], table.rows[row].cells[column]
        if value is None:
            ui.button("in the text", on_click=partial(self._go_to_row, row)).props("flat dense no-caps no-wrap")
            return None
        box = ui.textarea(value=value).props("autogrow") if wraps or "\n" in value else ui.input(value=value)
        box.props("dense borderless").props["aria-label"] = f"{heading} of card {row + 1}"
        box.props.update(readonly=file.is_bundled, debounce=_PAUSE)
        kept(box, "cell", file.name, f"{row} of {len(table.rows)}", heading)
        box.on_value_change(partial(self._change, row, column, box))
        box.on("focus", partial(self._begin_edit, row, column), args=[])
        return box

    def _go_to_row(self, row: int) -> None:
        if self._table:
            self._desk.go_to(self._desk.file.name, self._table.rows[row].lines.start)

    def _begin_edit(self, row: int, column: int) -> None:
        if self._table:
            self._before_edit[row, column] = self._table.rows[row].cells[column] or ""

    def _change(self, row: int, column: int, box: ui.input) -> None:
        """The boxes stay as they are, so that typing goes on. A refusal also takes back what was typed on the way."""
        if (table := self._table) is None or box.is_deleted:
            return
        self._refused.pop((row, column), None)
        before = self._before_edit.setdefault((row, column), table.rows[row].cells[column] or "")
        try:
            self._put(table.with_cell(row, column, (box.value or "").strip()))
            if not self._desk.failure_to_keep:
                forget(box)
        except RuleError as error:
            is_name = column == table.name_column
            outcome = f"This one is still called “{before}”." if is_name else "This is not in the file."
            self._refused[row, column] = f"{plainly(error.diagnostics[0])} {outcome}"
            if before != table.rows[row].cells[column]:
                with faults_in():
                    self._put(table.with_cell(row, column, before))
        self._undo.set_visibility(False)
        self._reading.request()

    def _put(self, text: str) -> None:
        """Changes the text without drawing the boxes again."""
        assert self._table
        self._table, self._drawn = card_table(self._desk.file.name, text, self._table.columns), text
        self._become(text)

    def _become(self, text: str) -> None:
        self._desk.box.text = text

    def _add_card(self) -> None:
        with faults_in():
            if self._table:
                self._pager.box.value = ""
                self._pager.start = len(self._table.rows)
                self._become(self._table.with_card())
                ui.run_javascript(f"workbench.editLastRow({self._body.id})")

    def _ask_for_a_column(self) -> None:
        def add() -> None:
            with faults_in(problems):
                if isinstance(self._table, YamlCards):
                    self._become(self._table.with_column(heading.value or ""))
                dialog.close()

        with dialog_box() as dialog:
            html.h2("Add a column")
            ui.label("It holds a number for each card, such as its cost.")
            heading = field(ui.input("Column name")).props("autofocus").on("keydown.enter", add)
            problems = notes()
            with line():
                button("Add it", add, main=True)
                button("Cancel", dialog.close)

    def _remove(self, row: int) -> None:
        with faults_in():
            if table := self._table:
                self._before_removal = table.text
                self._become(table.without(row))
                self._undo.set_text(f"Put back {table.rows[row].cells[table.name_column]}").set_visibility(True)

    def _prepare_notes(self) -> Callable[[], CardNotes]:
        table, desk = self._table, self._desk
        self._annotated = desk.check if desk.is_checked else None
        rows = {row: table.rows[row].cells for row in self._notes} if table else {}
        return partial(card_notes, desk.game, rows)

    def _annotate(self, found: CardNotes) -> None:
        desk, table = self._desk, self._table
        diagnostics = desk.check.diagnostics if desk.check and desk.is_checked else []
        for row, place in self._notes.items():
            assert table
            card = table.rows[row]
            refusals = [words for (at, _), words in self._refused.items() if at == row]
            own = [each for each in diagnostics if each.file == desk.file.name and each.line in card.lines]
            lacks = found.lacks.get(card.cells[table.name_column] or "", []) if desk.current_game else []
            place.show(refusals, own, lacks, found.readings.get(row, ""))
        files = [each for each in found.files if each != desk.file.name]
        is_empty, is_known = bool(table and not table.rows), desk.check is not None
        self._elsewhere.show((files, is_empty, is_known), partial(_draw_other_files, files, is_empty, is_known))


def _draw_other_files(files: list[str], is_empty: bool, is_known: bool) -> None:
    if files:
        ui.label("This game's cards are in" if is_empty else "More cards are in")
    elif is_empty:
        ui.label("This file has no cards of its own yet." if is_known else "Looking for the cards…")
    for name in files:
        ui.link(short_name(name), link_to(ROUTE, file=name, view="grid"))


def _text_columns(table: YamlCards | SheetCards) -> list[int]:
    return [at for at, heading in enumerate(table.columns) if heading.lower() == "text"]


def _in_order(table: YamlCards | SheetCards) -> list[int]:
    """The name and the text come first, where they are always in sight."""
    return list(dict.fromkeys([table.name_column, *_text_columns(table), *range(len(table.columns))]))
