"""Reads XLSX workbooks."""

from __future__ import annotations

import io
import warnings
from collections.abc import Iterator
from typing import Any

from .. import limits
from ..diagnostics import RuleError, fault
from ..source import span_of
from .tables import Rows, check_size

_LAST_ROW = 1_048_576  # of Excel


def is_zipped(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def worksheets(name: str, data: bytes) -> dict[str, Rows]:
    """Each sheet that holds anything, by its title. A formula gives its stored result, or else itself."""
    import zipfile

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > limits.UNPACKED_BYTES:
            raise ValueError(f"it unpacks to more than {limits.UNPACKED_BYTES:,} bytes")
        with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
            sheets = _read(name, data)
    except RuleError:
        raise
    except Exception as error:  # a damaged workbook can raise anything
        help = "Save it again as XLSX or CSV."
        raise fault("bad-sheet", f"This workbook cannot be read: {error}.", span_of(name), help) from None
    return {title: rows for title, rows in sheets.items() if any(rows)}


def _read(name: str, data: bytes) -> dict[str, Rows]:
    sheets: dict[str, Rows] = {}
    formulas = set()
    for title, cells in _rows(data, results=False):
        rows = sheets.setdefault(title, [])
        formulas |= {(title, cell.row, cell.column) for cell in cells if cell.data_type == "f"}
        rows.append([_text(getattr(cell.value, "text", cell.value)) for cell in cells])  # an array formula has `text`
        check_size(name, len(rows), len(cells))
    for title, cells in _rows(data, results=True) if formulas else ():
        for cell in cells:
            is_stored = cell.value is not None or cell.data_type == "str"  # which is how an empty result comes
            if is_stored and (title, cell.row, cell.column) in formulas:
                sheets[title][cell.row - 1][cell.column - 1] = _text(cell.value)
    return sheets


def _rows(data: bytes, results: bool) -> Iterator[tuple[str, list[Any]]]:
    """Each row as far as its last filled cell. Empty rows count only where a filled one follows."""
    import openpyxl

    book: Any = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=results)
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs state a smaller range than they fill
        empty = 0
        for row in sheet.iter_rows():
            filled = [index for index, cell in enumerate(row) if cell.value is not None or cell.data_type == "str"]
            if filled:
                yield from ((sheet.title, []) for _ in range(empty))
                yield sheet.title, list(row[: filled[-1] + 1])
            empty = 0 if filled else empty + 1
            if empty > _LAST_ROW:
                raise ValueError(f"it has more than {_LAST_ROW:,} rows")


def _text(value: object) -> str:
    return "" if value is None else str(int(value) if isinstance(value, float) and value.is_integer() else value)
