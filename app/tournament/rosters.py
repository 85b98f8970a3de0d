"""Reads a sheet of players, as a sign-up form or a spreadsheet saves it, or a plain list of names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from ...dsl.diagnostics import Report, fault
from ...dsl.files import check_fence
from ...dsl.reading import tables
from ...dsl.reading.card_files import SPREADSHEETS
from ...dsl.reading.file_set import confine
from ...dsl.reading.nodes import Text
from ...dsl.source import span_of
from ...dsl.wording import some
from .event import Event
from .registration import Entrant, Listed

_WHOLE = ("player", "player_name", "full_name", "name", "your_name", "players", "names", "participant", "display_name")
_FIRST, _LAST = (
    ("first_name", "firstname", "given_name", "first"),
    ("last_name", "lastname", "surname", "family_name", "last"),
)
_DECK = re.compile(r"(your_)?deck_?(list|file)?_?\d*")
_MARKER = re.compile(r"(?:\d{1,4}[.)]|[-*•]) +")


def read_roster(event: Event, file: Path) -> tuple[list[Entrant], list[str]]:
    """Returns the players, and what was passed over."""
    headings, name = (*_WHOLE, *_FIRST), str(file)
    sheet = event.engine.file_set.card_file(name, headings)
    rows, start = tables.positioned(name, sheet.rows, sheet.places), tables.header_index(sheet.rows, headings)
    header = [] if start is None else [tables.column_name(cell) for cell in rows[start]]
    body = [row for row in rows[0 if start is None else start + 1 :] if any(row)]
    for row in (row for row in body if start is None and sum(map(bool, row)) > 1):
        help = "Put a row of headings above it, with “Name” over the players' names."
        raise fault("bad-sheet", "Nothing says which column has the names.", tables.row_span(row), help)
    named = _name_columns(header)
    decks = [at for at, heading in enumerate(header) if _DECK.fullmatch(heading)]
    entrants, report = [], Report()
    for row in body:
        with report.catching():
            cells = [row[at] for at in named if at < len(row)] if header else [cell for cell in row if cell]
            lists = [_listed(event, file, row[at], n) for n, at in enumerate(decks, 1) if at < len(row) and row[at]]
            entrants.append(Entrant(_name(cells, row, file.suffix.lower()), lists))
    report.stop_if_failed()
    if not entrants:
        raise fault("bad-sheet", "There are no players in this file.", span_of(name), "List one on each row.")
    skipped: dict[str, Sequence[str]] = {
        "the columns": []
        if start is None
        else [c for at, c in enumerate(rows[start]) if c and at not in named + decks],
        "the lines above the headings,": [" ".join(filter(None, row)) for row in rows[: start or 0] if any(row)],
        "the sheets": sheet.passed_over,
    }
    return entrants, [f"Passed over {what} {some(which)}." for what, which in skipped.items() if which]


def _name_columns(header: list[str]) -> list[int]:
    whole, first, last = (tables.name_column(header, headings) for headings in (_WHOLE, _FIRST, _LAST))
    if whole is not None and (first is None or last is None):
        return [whole, *([last] if last is not None and header[whole] == "name" else [])]
    return [at for at in (first, last) if at is not None]


def _name(cells: list[Text], row: tables.Row, ending: str) -> Text:
    """Only a workbook holds formulas. Elsewhere a name that starts with = is what someone typed."""
    for cell in (cell for cell in cells if ending == ".xlsx" or cell.startswith("#")):
        if error := tables.unworked_formula(cell):
            raise error
    words = " ".join(filter(None, cells))
    marker = _MARKER.match(words) if ending not in SPREADSHEETS else None
    return Text(words[marker.end() :] if marker else words, tables.row_span(cells or row))


def _listed(event: Event, sheet: Path, cell: Text, number: int) -> Listed:
    """A cell names a file beside the sheet, or has the list itself."""
    if "\n" in cell:
        return Listed(f"deck {number}", f"{sheet}, the list in row {cell.span.line}", cell.encode())
    file = sheet.parent / cell.replace("\\", "/")
    check_fence(file, cell.span)
    confine(file, cell, [sheet.parent])
    if len(cell) > 200 or not file.is_file():
        help = "Name a file in the sheet's folder, or paste the list in. To pass this column over, change its heading."
        raise fault("missing-file", f"There is no deck list called “{cell[:100]}”.", cell.span, help)
    return Listed.in_file(file, event)
