"""Turns an entry of `sheets` into cards: which column gives what, and what becomes of a name that repeats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..diagnostics import Report, fault, nearest, quoted, unknown
from ..reading import tables
from ..reading.card_files import SPREADSHEETS, CardFile
from ..reading.folding import folded, spelling
from ..reading.nodes import Fields, Items, Text
from ..reading.tables import Row, column_name
from ..wording import some

_OWN_FIELDS = ("name", "text", "copies", "draft")
_TOTALS = ("total", "totals", "sum", "grand total")


@dataclass
class SheetCard:
    """A card as one row of a sheet gives it."""

    name: Text
    fields: Fields
    cells: dict[str, Text]  # by column
    notes: dict[str, str]  # the cells that give no field, such as art
    aliases: list[str] = field(default_factory=list)
    mark: str = ""  # what tells it from a namesake
    art: Text | None = None


def name_headings(entry: Fields) -> tuple[str, ...]:
    mapped = entry.fields("columns").text("name")
    return (column_name(mapped),) if mapped else tables.NAME_COLUMNS


class Sheet:
    """Reads the rows of one card file as cards, following its entry under `sheets`."""

    def __init__(self, entry: Fields, attributes: Mapping[str, bool], report: Report, notices: list[str]) -> None:
        """`attributes` are the game's, each with whether it is a list."""
        self._entry = entry
        self._file = entry.required("file")
        self._attributes = attributes
        self._report = report
        self._notices = notices
        self._columns: list[str] = []
        self._source_of: dict[str, str] = {}  # the column that gives each field
        self._art_column: str | None = "art"

    def cards(self, name: str, file: CardFile) -> list[SheetCard]:
        if file.passed_over:
            self._notices.append(f"Passed over in `{self._file}`, as holding no cards: {some(file.passed_over)}.")
        header, body = self._split(tables.positioned(name, file.rows, file.places))
        self._read_header(header)
        aliases, marks = (
            [self._column(each) for each in self._entry.texts(key)] for key in ("aliases", "told_apart_by")
        )
        namesakes: dict[str, list[SheetCard]] = defaultdict(list)
        cards = []
        for above, row in zip([header, *body], body, strict=False):
            with self._report.catching():
                if any(row):
                    cards.append(card := self._card(row, is_set_apart=not any(above)))
                    card.aliases = [alias for column in aliases for alias in _names_in(card.cells.get(column))]
                    card.mark = " ".join(card.cells[column] for column in marks if column in card.cells)
                    namesakes[spelling(card.name)].append(card)
        if not any(map(any, body)):
            help = "Check that the whole sheet was saved."
            self._report.warn("no-effect", f"`{self._file}` has a header and no cards.", self._file.span, help)
        kept: set[int] = set()
        for group in namesakes.values():
            with self._report.catching():
                kept.update(map(id, self._told_apart(group)))
        return [card for card in cards if id(card) in kept]

    def _split(self, rows: list[Row]) -> tuple[Row, list[Row]]:
        start = tables.header_index(rows, name_headings(self._entry))
        if start is None:
            return self._header_of_plain_names(rows), rows
        width = sum(map(bool, rows[start]))
        for row in (row for row in rows[:start] if any(row) and not row[0].startswith("sep=")):
            if 1 < width <= sum(map(bool, row)) + (width > 2):
                message, help = "This row is above the header, and is not read.", "If it is a card, move it down."
                self._report.warn("no-effect", message, tables.row_span(row), help)
            else:
                self._notices.append(f"Skipped above the header of `{self._file}`: {some(filter(None, row))}.")
        return rows[start], rows[start + 1 :]

    def _header_of_plain_names(self, rows: list[Row]) -> Row:
        first = next(filter(any, rows), [])
        if mapped := self._entry.fields("columns").text("name"):
            raise unknown("column", mapped, mapped.span, filter(None, first))
        if not first or any(any(row[1:]) or "\t" in row[0] for row in rows if row):
            help = (
                "Head a column `name`, or say which has the names, as in `{file: cards.csv, columns: {name: Karte}}`."
            )
            raise fault("bad-sheet", f"`{self._file}` has no header row with a column of names.", self._file.span, help)
        if self._file.lower().endswith(SPREADSHEETS):
            message = "This sheet has no header row, so this is read as a card."
            self._report.warn("no-effect", message, first[0].span, "Put a row that says `name` at the top.")
        return [Text("name", self._file.span)]

    def _read_header(self, header: Row) -> None:
        self._columns = list(map(column_name, header))
        name_at = tables.name_column(header, name_headings(self._entry))
        known = {column_name(name): name for name in (*_OWN_FIELDS[1:], *self._attributes)}
        mapped = self._entry.fields("columns")
        first: dict[str, Text] = {}
        for index, (column, cell) in enumerate(zip(self._columns, header, strict=True)):
            counts = column in tables.COUNT_COLUMNS and column not in map(column_name, mapped.values())  # type: ignore[arg-type]
            gives = "name" if index == name_at else known.get(column, "copies" if counts else None)
            gives = None if gives in mapped else gives
            if column and first.setdefault(gives or f" {column}", cell) is not cell:
                note = ("the other is here", first[gives or f" {column}"].span)
                message = f"Two columns give `{gives or column}`."
                help = "Remove or rename one, or choose in `columns`."
                raise fault("bad-sheet", message, cell.span, help, note)
            if gives:
                self._source_of[gives] = column
        for key, _ in mapped.entries():
            if key == "art":
                self._art_column = None if mapped[key] == "none" else self._column(mapped.required(key))
                if key not in self._attributes:
                    continue
            if key not in (*_OWN_FIELDS, *self._attributes):
                help = "Write the attribute first, then the column, and declare it under `components: attributes:`."
                raise unknown("attribute", key, key.span, [*_OWN_FIELDS, *self._attributes], help)
            if mapped[key] != "none":
                self._source_of[key] = self._column(mapped.required(key))
        unused = {*self._attributes, "text"} - {*self._source_of, *mapped}
        for column, cell in zip(self._columns, header, strict=True):
            if unused and column not in self._source_of.values() and (close := nearest(column, unused, cutoff=0.75)):
                message = f"The column `{column}` is kept as a note, and has no effect on play."
                self._report.warn("no-effect", message, cell.span, f"Did you mean `{close[0]}`?")

    def _column(self, heading: Text) -> str:
        if column_name(heading) not in filter(None, self._columns):
            raise unknown(f"column of `{self._file}`", heading, heading.span, filter(None, self._columns))
        return column_name(heading)

    def _card(self, row: Row, is_set_apart: bool) -> SheetCard:
        columns, name_column = self._columns, self._source_of["name"]
        for index, cell in enumerate(row):
            if cell and (index >= len(columns) or not columns[index]):
                help = "Give its column a header, or put quotes round a value that holds a comma."
                raise fault("bad-sheet", "This cell is under no header.", cell.span, help)
        cells = {column: cell for column, cell in zip(columns, row, strict=False) if cell}
        if (name := cells.get(name_column)) is None:
            raise fault("bad-sheet", "This row has no name.", tables.row_span(row), "Name the card.")
        if len(columns) > 1:
            self._check_is_a_card(name, {key: cell for key, cell in cells.items() if cell is not name}, is_set_apart)
        fields = Fields(name.span)
        for key, column in self._source_of.items():
            if given := cells.get(column):
                if given[0] in "=#" and (error := tables.unworked_formula(given)):
                    self._report.warn("bad-sheet", error.diagnostics[0].message, given.span, error.diagnostics[0].help)
                if key != "name":
                    fields[Text(key, given.span)] = given
        used = self._source_of.values()
        notes = {key: str(cell) for key, cell in cells.items() if key not in used}
        return SheetCard(name, fields, cells, notes, art=cells.get(self._art_column or ""))

    def _check_is_a_card(self, name: Text, others: dict[str, Text], is_set_apart: bool) -> None:
        is_heading = column_name(name) == self._source_of["name"]
        if is_heading and others and all(column_name(cell) == column for column, cell in others.items()):
            raise fault("bad-sheet", "The header is repeated here.", name.span, "Delete this row.")
        if folded(name).rstrip(":") in _TOTALS and all(cell.integer is not None for cell in others.values()):
            raise fault("bad-sheet", "This row adds up the others, and is no card.", name.span, "Delete it.")
        if is_set_apart and (is_heading or not others):
            message = f"`{name}` looks like a heading or a note, and is read as a card."
            self._report.warn("bad-sheet", message, name.span, "Delete it, or else the empty row above it.")
        for cell in (cell for cell in others.values() if "\n" in cell):
            if any(all(line.count(mark) == len(self._columns) - 1 for line in cell.split("\n")[1:]) for mark in ",;\t"):
                message = "This cell runs over several lines, which look like rows of their own."
                self._report.warn("bad-sheet", message, cell.span, "If they are, check the quotation marks round it.")

    def _told_apart(self, namesakes: list[SheetCard]) -> Iterator[SheetCard]:
        """Rows of one name are different cards where their marks differ, and else reprints."""
        printings: dict[str, list[SheetCard]] = defaultdict(list)
        for card in namesakes:
            printings[spelling(card.mark)].append(card)
        for rows in printings.values():
            card = self._folded(rows) if len(rows) > 1 else rows[0]
            if card.mark:
                card.aliases += [card.name, f"{card.name} {card.mark}"]
                card.name = Text(f"{card.name} ({card.mark})", card.name.span) if len(printings) > 1 else card.name
            yield card

    def _folded(self, rows: list[SheetCard]) -> SheetCard:
        if "reprints" not in self._entry:
            first, second = rows[:2]
            differing = [column for column in self._columns if first.cells.get(column) != second.cells.get(column)]
            apart = f" If they are different cards, add `told_apart_by` with one of {quoted(differing[:12])}."
            help = f"If they are one card, write `{{file: {self._file}, reprints: last}}`.{apart * bool(differing)}"
            note = ("it is first defined here", first.name.span)
            raise fault("duplicate", f"Two cards are called `{second.name}`.", second.name.span, help, note)
        card = rows[0 if self._entry["reprints"] == "first" else -1]
        card.aliases = [alias for row in rows for alias in row.aliases]
        for name in (name for name, is_list in self._attributes.items() if is_list):
            items = Items(card.name.span)
            items += dict.fromkeys(
                item for row in rows for cell in row.fields.texts(name) for item in tables.listed(cell)
            )
            card.fields.update({Text(name, items.span): items} if items else {})
        return card


def _names_in(cell: Text | None) -> Iterator[str]:
    """A comma is part of many names, so it does not part two of them."""
    for name in filter(None, tables.listed(cell, ";|") if cell else ()):
        yield str(name)
        if name.isdigit() and name[0] == "0" and len(name.lstrip("0")) > 3:  # programs drop an id's first zeros
            yield name.lstrip("0")
