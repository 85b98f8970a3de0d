"""Spreadsheets, whatever their format, as rows of text that know their place."""

from __future__ import annotations

import csv
import io
import re
from itertools import islice

from .. import limits
from ..diagnostics import fault
from ..source import Source, Span, decode, span_of
from .nodes import Text
from .typography import without_fences

Rows = list[list[str]]
COUNT_COLUMNS = ("qty", "quantity", "count", "copies")
_NAME_COLUMNS = ("name", "card_name", "card", "title")
_MOST_COLUMNS = 200


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_rows(name: str, data: bytes) -> Rows:
    if is_workbook(data):
        return _workbook_rows(name, data)
    text = without_fences(decode(data))
    try:
        readings = [list(csv.reader(io.StringIO(text), delimiter=mark, skipinitialspace=True)) for mark in ",;\t|"]
    except csv.Error as error:
        raise fault("bad-sheet", f"This is not readable CSV: {error}.", span_of(name), "Check its quotes.") from None
    return max(readings, key=_header_width)


def _header_width(rows: Rows) -> int:
    index = header_index(rows)
    return 0 if index is None else len(rows[index])


def _workbook_rows(name: str, data: bytes) -> Rows:
    import zipfile

    import openpyxl

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 20 * limits.FILE_BYTES:
            raise ValueError(f"it unpacks to more than {20 * limits.FILE_BYTES:,} bytes")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = [
            [[_cell_text(cell) for cell in row[:_MOST_COLUMNS]] for row in islice(sheet.values, 2 * limits.CARDS)]
            for sheet in book.worksheets
        ]
    except Exception as error:  # a damaged workbook can raise anything
        help = "Save it again as XLSX or CSV."
        raise fault("bad-sheet", f"This workbook cannot be read: {error}.", span_of(name), help) from None
    with_cards = [rows for rows in sheets if header_index(rows) is not None]
    if len(with_cards) > 1:
        help = "Keep the cards on one sheet, or give each sheet a file of its own."
        raise fault("bad-sheet", "Several sheets of this workbook list cards.", span_of(name), help)
    return with_cards[0] if with_cards else []


def _cell_text(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)


def column_name(header: str) -> str:
    """`Block Chance` is the attribute `block_chance`."""
    return re.sub(r"\W+", "_", header.strip().casefold()).strip("_")


def name_column(header: list[str] | list[Text]) -> int | None:
    columns = [column_name(cell) for cell in header]
    return next((columns.index(name) for name in _NAME_COLUMNS if name in columns), None)


def header_index(rows: Rows) -> int | None:
    """The header is the first row with a name column. Titles may stand above it."""
    return next((index for index, row in enumerate(rows[:30]) if name_column(row) is not None), None)


def positioned(name: str, rows: Rows) -> list[list[Text]]:
    """Show each row as one line, so that a line number is the row number that a spreadsheet shows."""
    source = Source(name, "\n".join(",".join(cell.replace("\n", " ") for cell in row) for row in rows))
    table = []
    for offset, row in zip(source.line_starts, rows, strict=False):
        cells = []
        for cell in row:
            text = Text(cell.replace("\u00a0", " "), Span(source, offset, offset + len(cell)))
            cells.append(text.part(bool(re.match(r"'[-=+@]", cell)), len(text)))  # an apostrophe guards such text
            offset += len(cell) + 1
        table.append(cells)
    return table
